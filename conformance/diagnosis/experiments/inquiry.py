"""From one failing case to what sets it off."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from opgold.spec.case import Case
from opgold.spec.schema import Spec

from . import probing
from .dims import operands
from .evidence import is_evaded, pairs_for
from .laboratory import INVALID, OutOfTime, Trial
from .notebook import Notebook
from .picking import far_apart
from .proof import Proven, guess, proven
from .roaming import roam
from .triggers import Condition, Trigger, holds, nearest_pass

MAX_ROUNDS = 5
ROOMY_ELEMENTS = 150
MAX_CHECKS = 60


class Found(NamedTuple):
    proven: Proven | None
    portraits: Sequence[Trial] = ()
    smallest: str = ""
    checks: Sequence[Trial] = ()


def inquire(book: Notebook, failure: Trial, others: Callable[[Trigger], list[Case]], donors: Sequence[Case]) -> Found:
    """`others` gives stored failures that meet a trigger, unlike this one. `donors` are valid cases of other types."""
    centre = probing.roomy(book, failure)
    probing.explore(book, centre, donors, thorough=True)
    trigger = guess(book, centre.facts)
    # What holds around one case may be an accident of that case.
    unlike = [trial for trial in book.ask([case] for case in others(trigger)) if trial and book.fails(trial)]
    for second in unlike[: bool(trigger)]:
        probing.explore(book, second, donors, thorough=False)
    roam(book, [centre, *unlike])
    challenged: set[Condition] = set()
    for _ in range(MAX_ROUNDS):
        trigger = guess(book, centre.facts)
        fresh = [
            own
            for own in trigger
            if not any(own[:2] == old[:2] and (own == old or own.relation != "≤") for old in challenged)
        ]
        if not fresh:
            break
        for condition in fresh:
            _challenge(book, trigger, condition, donors)
        # Every condition is undone here, before the next fit. A bound that a failure got around has a new edge.
        challenged |= {own for own in fresh if not is_evaded(book, trigger, own) or not own.is_bound}
    found = Found(proven(book, centre.facts))
    inside = found.proven.trigger if found.proven else ()
    with suppress(OutOfTime):
        if centre.outcome.verdict == "wrong":
            found = found._replace(portraits=probing.portraits(book, centre, inside))
        probing.shrunk(book, _least(book, inside) or centre, 1, edges=[own.operand for own in inside if own.is_bound])
    small = [
        t for t in book.failed.values() if holds(inside, t.facts) and probing.size_of(t) <= probing.MAX_GROWN_ELEMENTS
    ]
    found = found._replace(checks=far_apart([(trial.facts, trial) for trial in small], MAX_CHECKS))
    least = _least(book, inside)
    return found._replace(smallest=_described(book.spec, least.case)) if least else found


def _least(book: Notebook, trigger: Trigger, size: int = 0) -> Trial | None:
    """The failure nearest to that size. An empty operand would distract from the cause, unless it is one."""
    inside = [trial for trial in book.failed.values() if holds(trigger, trial.facts)]
    return min(
        inside,
        key=lambda t: (not all(x.size for x in t.golden.inputs if x), abs(probing.size_of(t) - size)),
        default=None,
    )


def _challenge(book: Notebook, trigger: Trigger, condition: Condition, donors: Sequence[Case]) -> None:
    if condition.fact.kind not in ("flag", "choice") and (least := _least(book, trigger, ROOMY_ELEMENTS)):
        probing.cross(book, least, condition)
        if condition.fact.kind == "volume" and condition.relation == "≥":
            probing.shrunk(book, least, 1)
    for failure, passed in pairs_for(book, trigger, condition)[:1]:
        probing.challenge(book, passed, donors)
        passing = nearest_pass(trigger, condition, book.passes) if condition.relation == "≥" else None
        if condition.fact.kind in ("length", "volume") and passing and condition.operand > passing + 1:
            with suppress(*INVALID):
                probing.sharpen(book, failure, condition, passing)


def _described(spec: Spec, case: Case) -> str:
    parts = [
        f"{given.name} = {given.tensor.view().tolist()}"
        if given.is_parameter
        else f"{given.name} {given.tensor.kind} {list(given.tensor.shape)}"
        for given in operands(spec, case)
    ]
    parts += [f"{name} = {case.attrs[name]}" for name, attr in spec.attrs.items() if case.attrs[name] != attr.default]
    return ", ".join(parts)
