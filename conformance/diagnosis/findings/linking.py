"""Gathers failures that no fault explains, across ops, by what they share and the passing cases do not."""

from collections.abc import Collection, Hashable
from itertools import combinations
from statistics import fmean
from typing import TypeAlias

from .cause import Cause, Failure, grouped
from .leads import NEARLY_ALL, SURE, Part, parts_of, strongest
from .looks import look_of
from .traits import OF_TYPE

Places: TypeAlias = Collection[tuple[str, str]]
"""Ops, each with a type."""

_BY_TYPE = f"when {OF_TYPE}"


def linked(loose: list[Failure], named: list[Cause], answered: Places) -> list[Cause]:
    """Some failures are added to the `named` causes. The others are in the causes returned."""
    parts = [part for group in grouped(loose, _group).values() for part in parts_of(group)]
    for cause in sorted(named, key=lambda cause: (-len(cause.failures), cause.text)):
        parts = _not_adopted(cause, parts)
    found = []
    while best := _best(parts):
        lead, taken = _widened(*best, parts)
        found.append((lead, Cause(f"{taken[0].symptom} {lead}", [f for part in taken for f in part.failures])))
        gone = {*taken}
        parts = [part for part in parts if part not in gone]
    causes = _fused([cause for lead, cause in found if _is_a_type(lead)], answered)
    causes += [cause for lead, cause in found if not _is_a_type(lead)]
    # In one op, the diagnosis has the better evidence.
    alone = [failure for part in parts for failure in part.failures]
    alone += [failure for cause in causes if len(cause.ops) == 1 for failure in cause.failures]
    return [
        *(cause for cause in causes if len(cause.ops) > 1),
        *(Cause(f"{own[0].symptom} {own[0].trigger}".strip(), own) for own in grouped(alone, _group).values()),
    ]


def _group(failure: Failure) -> Hashable:
    return failure.result.op, id(failure.diagnosis), failure.symptom


def _is_a_type(lead: str) -> bool:
    return lead.startswith(_BY_TYPE) and " and " not in lead


def _not_adopted(cause: Cause, parts: list[Part]) -> list[Part]:
    """A fault goes unnamed on a case too large to try it on, and in an op whose arithmetic hides it."""
    proven = [*cause.failures]
    symptoms, by_op = {failure.symptom for failure in proven}, grouped(proven, lambda failure: failure.result.op)
    # That a type fails whole in two ops is too little to say that it does so for one reason.
    anywhere = {lead for lead in strongest(proven) if len(by_op) > 1 + _is_a_type(lead)}
    here = {op: {*strongest(own), own[0].trigger} for op, own in by_op.items()}
    look, looks, rest = look_of(proven), {op: look_of(own) for op, own in by_op.items()}, []
    for part in parts:
        kin, trigger = by_op.get(part.op, []), part.failures[0].trigger
        if kin:
            # Experiments may have told the two apart.
            parted = len({trigger, kin[0].trigger} - {""}) > 1 or part.look.differs_in_manner(looks[part.op])
            alike = not parted and bool(part.leads.keys() & {*anywhere, *here[part.op]})
        else:
            leads = {lead for lead in part.leads if lead in part.best or not _is_a_type(lead)}
            alike = bool(leads & anywhere) and not part.look.is_at_odds(look)
        if alike and part.symptom in symptoms:
            cause.failures += part.failures
        else:
            rest.append(part)
    return rest


def _best(parts: list[Part]) -> tuple[str, list[Part]] | None:
    """The lead that accounts for the most failures and the fewest passes, and the parts that it ties together."""
    having: dict[tuple[str, str], list[Part]] = {}
    for part in sorted(parts, key=lambda part: -len(part.failures)):
        for lead in part.leads:
            having.setdefault((part.symptom, lead), []).append(part)

    def merit(key: tuple[str, str]) -> tuple[float, int, tuple[str, str]]:
        lead = key[1]
        return -sum(len(part.failures) * part.leads[lead] ** 2 for part in having[key]), len(lead), key

    for key in sorted(having, key=merit):
        lead = key[1]
        sure = [part for part in having[key] if lead in part.best and part.leads[lead] >= SURE]
        for founder in sure:
            witnesses = {part.op for part in sure if not part.look.is_at_odds(founder.look)}
            # A type that fails in one op may yet be fused with others.
            if len(witnesses) >= (1 if _is_a_type(lead) else 2):
                return lead, [part for part in having[key] if not part.look.is_at_odds(founder.look)]
    return None


def _widened(lead: str, taken: list[Part], parts: list[Part]) -> tuple[str, list[Part]]:
    """A bound may be sharper in some ops than in others, and experiments may have had time for only some."""
    failures = [failure for part in taken for failure in part.failures]
    look, own = look_of(failures), {*taken}
    others = [p for p in parts if p.symptom == taken[0].symptom and p not in own and not p.look.is_at_odds(look)]
    wider = {}
    for each in sorted({each for part in others for each in part.best}, key=lambda each: (len(each), each)):
        having = [part for part in taken if each in (part.best if _is_a_type(each) else part.leads)]
        sizes, rates = [len(part.failures) for part in having], [part.leads[each] for part in having]
        if sum(sizes) >= NEARLY_ALL * len(failures) and fmean(rates, sizes) >= SURE:
            wider[each] = [part for part in others if each in part.best]
    best = max(wider, key=lambda each: sum(len(part.failures) for part in wider[each]), default=None)
    return (best, [*taken, *wider[best]]) if best else (lead, taken)


def _fused(causes: list[Cause], answered: Places) -> list[Cause]:
    """Types that fail in the same ops, as far as those ops have them, are one cause."""

    def covers(one: Cause, other: Cause) -> bool:
        dtypes = {failure.result.dtype for failure in other.failures}
        return other.ops >= {op for op in one.ops if any((op, dtype) in answered for dtype in dtypes)}

    gone = []
    for one, other in combinations(causes, 2):
        symptom = one.failures[0].symptom
        if one in gone or other in gone or symptom != other.failures[0].symptom or not one.ops & other.ops:
            continue
        if covers(one, other) and covers(other, one) and not look_of(one.failures).is_at_odds(look_of(other.failures)):
            one.text, one.failures = symptom, one.failures + other.failures
            gone.append(other)
    return [cause for cause in causes if cause not in gone]
