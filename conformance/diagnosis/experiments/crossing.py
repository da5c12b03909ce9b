"""Undoes one condition in failures that are far apart, in every way that keeps the others.

A true condition mends them all. A stand-in for some other measure mends those that it was fitted to.
"""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice
from typing import TypeAlias

from .dims import Change
from .facts import Facts
from .laboratory import Trial
from .notebook import Crossings, Notebook, Pair
from .picking import far_apart, some_of
from .probing import MAX_GROWN_ELEMENTS, size_of, with_other_values
from .ranks import other_ranks
from .triggers import Condition, Trigger, holds
from .variations import Dial, dials, other_structures, other_values

BASES = 10
WAYS = 4
"""For each failure."""
MIN_RESTORED = 6
MAX_UNRESTORED = 0.3
REDRAWS = 3
COMMON = 0.3
"""An error in this share of the elements needs no rare values."""

Aim: TypeAlias = tuple[int, int]
"""A number as it is, and as it should become."""


def crossings(book: Notebook, trigger: Trigger, condition: Condition) -> Crossings:
    spec, rng = book.spec, random.Random(len(book.failed))
    others = tuple(own for own in trigger if own != condition)

    def is_beside(facts: Facts) -> bool:
        return holds(others, facts) and not condition.holds(facts)

    mended: list[Pair] = []
    for failure in _bases(book, trigger, condition):
        changes = [*other_structures(spec, failure.case), *other_ranks(spec, failure.case)]
        changes += _turns(book, rng, failure, condition, _aims(failure.facts, condition))
        changes += () if condition.fact.kind in ("length", "volume") else other_values(spec, failure.case)
        beside = book.ask_some(rng.sample(changes, len(changes)), failure, is_beside, WAYS)
        if any(map(book.fails, beside)):
            return Crossings(mended, is_evaded=True)
        mended += [Pair(failure, passed) for passed in beside[:1]]
    return Crossings(mended, is_evaded=False)


def is_restored(book: Notebook, trigger: Trigger, condition: Condition, mended: Sequence[Pair]) -> bool:
    """Whether passes fail again once any number is turned so as to meet it. If not, it only follows from the cause."""
    rng, again = random.Random(0), list[Pair]()
    for failure, passed in mended:
        aims = _aims(passed.facts, condition)
        if condition.is_bound and aims:
            # At the very edge, a rare error has no room to show.
            depths = [rng.uniform(0.25, 1), *[0] * (failure.wrong_share >= COMMON)]
            room = condition.operand if condition.relation == "≥" else 1 - condition.operand
            aims = [(aims[0][0], condition.operand + int(depth * room)) for depth in depths]
        turns = [*_turns(book, rng, passed, condition, aims)]
        restored = book.ask_some(rng.sample(turns, len(turns)), passed, partial(holds, trigger), WAYS)
        again += [Pair(failure, trial) for trial in restored]
    passing = (pair for pair in again if not _comes_back(book, *pair))
    allowed = int(MAX_UNRESTORED * len(again)) + 1
    return len(again) >= MIN_RESTORED * bool(condition.fact.parts) and len([*islice(passing, allowed)]) < allowed


def _comes_back(book: Notebook, failure: Trial, trial: Trial) -> bool:
    """A rare error may need the failure's own values."""
    return book.fails(trial) or any(map(book.fails, with_other_values(book, trial, REDRAWS, failure)))


def _bases(book: Notebook, trigger: Trigger, condition: Condition) -> list[Trial]:
    """The first lies at the condition's edge."""
    failures = sorted((trial for trial in book.failed.values() if holds(trigger, trial.facts)), key=size_of)
    most = max(MAX_GROWN_ELEMENTS, 2 * size_of(failures[0])) if failures else 0
    failures = [trial for trial in failures if size_of(trial) <= most]
    if condition.is_bound:
        failures.sort(key=lambda trial: abs(int(condition.value(trial.facts) or 0) - condition.operand))
    if (condition.fact.kind, condition.relation) == ("volume", "≥"):
        # No one dim takes a large tensor below the limit.
        failures = failures[: max(3 * BASES, len(failures) // 3)]
    return far_apart([(trial.facts, trial) for trial in failures], BASES)


def _turns(
    book: Notebook, rng: random.Random, base: Trial, condition: Condition, aims: Sequence[Aim]
) -> Iterator[Change]:
    """Of each number, to where it may take the case to the condition's other side."""
    turnable = dials(book.spec, base.case)
    for dial in turnable:
        if dial.is_size or condition.fact.is_of_values or not aims:
            values = _toward(dial, aims) if aims else some_of(rng, _nearby(dial, turnable), 3)
            most = 2 * dial.value + 32 if size_of(base) > MAX_GROWN_ELEMENTS // 4 else 4 * abs(dial.value) + 300
            yield from (dial.turned(value) for value in values if value <= most and (value > 0 or dial.kind != "dim"))


def _aims(facts: Facts, condition: Condition) -> list[Aim]:
    """Each leads to the other side of the condition."""
    fact, own = condition.fact, condition.value(facts)
    if fact.kind == "flag" and fact.parts:
        one, other = (int(facts.get(part, 0)) for part in fact.parts)
        return [(old, new + step) for old, new in ((one, other), (other, one)) for step in (-1, 0, 1)]
    if fact.kind in ("flag", "choice") or not isinstance(own, int):
        return []
    if condition.is_bound:
        edge, outward = condition.operand, -1 if condition.relation == "≥" else 1
        return [(own, edge + outward), (own, edge + outward * max(2, abs(edge) // 2))]
    ways = (islice(count(own, step), 130) for step in (-1, 1))
    across = ([value for value in way if condition.admits(value) != condition.admits(own)] for way in ways)
    aims = [(own, value) for values in across for value in values[:1]]
    # Only a multiple that is no power of two shows a period.
    return aims + [(own, 3 * condition.operand)] * (condition.relation == "no multiple")


def _toward(dial: Dial, aims: Sequence[Aim]) -> list[int]:
    """The number may be the dial's plus something, or times something."""
    values = {dial.value + new - old for old, new in aims}
    values |= {dial.value * new // old + (new > old and dial.value * new % old > 0) for old, new in aims if old > 0}
    return sorted(values - {dial.value})


def _nearby(dial: Dial, turnable: Sequence[Dial]) -> list[int]:
    alike = {other.value for other in turnable if other.kind == dial.kind or (other.is_size and dial.is_size)}
    return sorted({0, 1, dial.value - 1, dial.value + 1, 2 * dial.value + 1, *alike} - {dial.value})
