"""Splits the failures that have one verdict: by what experiments found, then by fault, then by TFLite's part."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from opgold.goldens.format import Golden

from ..faults.fault import Fault
from .attribution import MIN_AGREEMENT, Evidence
from .cause import Cause

Excuses: TypeAlias = Mapping[str, tuple[str, ...]]
"""By id, the divergences by which TFLite does just what the backend did."""
Match: TypeAlias = Callable[[list[Golden], Cause | None, Collection[str]], Evidence | None]
"""Finds a fault for failures that have that cause. The faults that are named already need no further proof."""


class Group(NamedTuple):
    goldens: list[Golden]
    fault: Fault | None = None
    cause: Cause | None = None


def split(goldens: list[Golden], match: Match | None, causes: Sequence[Cause], excuses: Excuses) -> list[Group]:
    named: dict[str, list[Group]] = {}
    unnamed: list[Group] = []
    for cause in (*(cause for cause in causes if cause.trigger), None):
        own = [golden for golden in goldens if not cause or golden.id in cause.cases]
        goldens = _without(goldens, own)
        # Where two causes meet, neither one's fault gives the backend's answer.
        while (
            match and own and (found := match([g for g in own if not cause or g.id not in cause.mixed], cause, named))
        ):
            is_all = cause and len(found.reproduced) >= MIN_AGREEMENT * found.tried
            named.setdefault(found.fault.name, []).append(
                Group(own if is_all else found.reproduced, found.fault, cause)
            )
            own = [] if is_all else _without(own, found.reproduced)
        unnamed += [Group(own, None, cause)] if cause else _by_excuse(own, causes, excuses)
    return [*map(_joined, named.values()), *(group for group in unnamed if group.goldens)]


def _without(goldens: Sequence[Golden], others: Sequence[Golden]) -> list[Golden]:
    gone = {golden.id for golden in others}
    return [golden for golden in goldens if golden.id not in gone]


def _joined(groups: Sequence[Group]) -> Group:
    """A trigger is stated only if it holds for nearly all of the fault's cases."""
    goldens, largest = [g for group in groups for g in group.goldens], max(groups, key=lambda group: len(group.goldens))
    return Group(goldens, largest.fault, largest.cause if len(largest.goldens) >= 0.9 * len(goldens) else None)


def _by_excuse(goldens: Sequence[Golden], causes: Sequence[Cause], excuses: Excuses) -> Iterator[Group]:
    for divergences in dict.fromkeys(excuses.get(golden.id) for golden in goldens):
        own = [golden for golden in goldens if excuses.get(golden.id) == divergences]
        yield Group(own, None, next((c for c in causes if any(golden.id in c.cases for golden in own)), None))
