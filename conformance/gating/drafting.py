"""Drafts a target from the cases that a backend took and those that it refused."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from opgold.goldens.outline import outlined
from opgold.goldens.reader import Entry
from opgold.spec.case import GRAPH, Case
from opgold.spec.loader import spec_files
from opgold.spec.ordinary import unusual
from opgold.spec.target import Limits, Target
from opgold.spec.targeting import is_inside

from ..judging.outcome import Outcome
from .limiting import MIN_FOR_A_NUMBER, Sample, limits_for, sample_of

_SHARED = ("types", "max_rank", "encodings", "hybrid")
_PLAIN = [name for name in Limits.__struct_fields__ if name != "max_shape"]


class Draft(NamedTuple):
    target: Target
    taken: int
    """The valid cases inside it that the backend did not refuse."""
    left_out: int
    """Those outside it."""
    refused: list[str]
    """The cases inside it that no key tells from their neighbours."""


class _Answered(NamedTuple):
    id: str
    case: Case
    ordinary: bool
    taken: bool
    """Rightly or not: a wrong answer is a fault to mend, and no limit."""
    sample: Sample | None
    """For a case of one op."""


def draft_target(entries: Sequence[Entry], outcomes: Mapping[str, Outcome], base: Target) -> Draft | None:
    """It narrows `base`, which holds the entries. None where the backend took nothing."""
    # What the way in cannot carry fails no gate, and says nothing of the kernels.
    valid = [_answered(e, outcomes[e.id]) for e in entries if not (e.invalid or outcomes[e.id].spared)]
    drafts = filter(None, (_draft(valid, replace(base, ordinary=only)) for only in sorted({base.ordinary, True})))
    if not (best := min(drafts, key=lambda draft: (len(draft.refused), -draft.taken), default=None)):
        return None
    inside = {each.id for each in _inside(best.target, valid)} if best.target.takes_invalid else set()
    lax = any(e.invalid and e.invalid.control in inside and outcomes[e.id].verdict != "pass" for e in entries)
    return best._replace(target=replace(best.target, validates=False)) if lax else best


def _answered(entry: Entry, outcome: Outcome) -> _Answered:
    case, taken = outlined(entry.load()).case(), outcome.verdict != "unsupported"
    ordinary = entry.recipe.ordinary if entry.recipe else not unusual(case)
    is_one_op = not case.wiring and case.op in spec_files()
    return _Answered(entry.id, case, ordinary, taken, sample_of(case, taken) if is_one_op else None)


def _inside(target: Target, cases: Iterable[_Answered]) -> list[_Answered]:
    return [each for each in cases if is_inside(target, each.case, ordinary=each.ordinary)]


def _draft(valid: Sequence[_Answered], base: Target) -> Draft | None:
    cases = [each for each in valid if each.ordinary or not base.ordinary]
    resizing = [each.taken for each in cases if not is_inside(Target(resizes=False), each.case)]
    target = replace(base, resizes=base.resizes and (any(resizing) or not resizing))
    by_op: dict[str, list[_Answered]] = {}
    for each in cases if target.resizes else _inside(Target(resizes=False), cases):
        by_op.setdefault(each.case.op, []).append(each)
    by_op = {op: own for op, own in by_op.items() if any(each.taken for each in own)}
    target = _with_limits(target, by_op)
    # A program is inside only with each of its ops, so one op's going may take another with it.
    ops = sorted(by_op)
    while ops:
        target = replace(target, ops=tuple(op.lower() for op in ops))
        inside = {op: _inside(target, by_op[op]) for op in ops}
        if (kept := [op for op in ops if _is_worth_having(op, inside[op])]) == ops:
            held = [each for own in inside.values() for each in own]
            taken = sum(each.taken for each in held)
            refused = [each.id for each in held if not each.taken]
            return Draft(target, taken, sum(each.taken for each in valid) - taken, refused)
        ops = kept
    return None


def _is_worth_having(op: str, inside: Sequence[_Answered]) -> bool:
    taken = sum(each.taken for each in inside)
    return taken > (len(inside) - taken if op == GRAPH else 0)


def _with_limits(target: Target, by_op: Mapping[str, Sequence[_Answered]]) -> Target:
    """What holds for every op is said once."""
    singles = {op: [each for each in own if each.sample] for op, own in by_op.items()}
    shared = limits_for([each.sample for own in singles.values() for each in own if each.sample], only=_SHARED)
    target = replace(target, **_set_keys(shared))
    for op, own in sorted(singles.items()):
        target = _with_limits_of(op.lower(), _inside(replace(target, ordinary=False), own), target)
    return target


def _with_limits_of(op: str, cases: Sequence[_Answered], target: Target) -> Target:
    """First those that lose nothing, for the op and then for one type of it. Shapes and losses are the last resort."""
    kinds = sorted({kind for each in cases if each.sample and each.taken for kind in each.sample.needs["types",]})
    for kind, only in [("", _PLAIN), *((kind, _PLAIN) for kind in kinds), ("", ())]:
        samples = [each.sample for each in cases if each.sample and (not kind or kind in each.sample.needs["types",])]
        if kind and sum(not each.taken for each in samples) < MIN_FOR_A_NUMBER:
            continue
        if (found := limits_for(samples, only)) != Limits():
            scope = f"{op} with {kind}" if kind else op
            limits = target.limits | {scope: _joined(target.limits.get(scope, Limits()), found)}
            target = replace(target, limits=limits)
            cases = _inside(replace(target, ordinary=False), cases)
    return target


def _set_keys(limits: Limits) -> dict[str, object]:
    return {key: value for key in limits.__struct_fields__ if (value := getattr(limits, key)) != getattr(Limits(), key)}


def _joined(earlier: Limits, found: Limits) -> Limits:
    """What was found lies inside the earlier ones."""
    return replace(
        replace(earlier, **_set_keys(found)),
        max_shape=earlier.max_shape | found.max_shape,
        options=earlier.options | found.options,
        constant=(*earlier.constant, *found.constant),
        given=(*earlier.given, *found.given),
        omitted=(*earlier.omitted, *found.omitted),
    )
