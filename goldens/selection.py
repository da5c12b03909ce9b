"""Which cases a command takes."""

import hashlib
import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cache, cached_property
from typing import Protocol

import msgspec

from opgold.spec.case import TFLITE
from opgold.spec.errors import InputError, suggestion
from opgold.spec.target import Target

from .format import Golden
from .reader import Entry, GoldenSet


class EmptySelection(InputError):
    pass


class Selectable(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def op(self) -> str: ...
    @property
    def dtype(self) -> str: ...
    @property
    def tier(self) -> str: ...


class Selection(msgspec.Struct, frozen=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """An empty filter takes everything. Ops are globs in upper case."""

    op: tuple[str, ...] = ()
    dtype: tuple[str, ...] = ()
    tier: tuple[str, ...] = ()
    case: tuple[str, ...] = ()
    max_cases: int | None = None
    shard: tuple[int, int] | None = None
    target: Target | None = None

    def __post_init__(self) -> None:
        if self.shard and not 1 <= self.shard[0] <= self.shard[1]:
            raise ValueError(f"the shard {list(self.shard)} is not [I, N] with I from 1 to N")
        if self.max_cases is not None and self.max_cases < 1:
            raise ValueError("max_cases must be above 0")

    @cached_property
    def _cases(self) -> frozenset[str]:
        return frozenset(self.case)

    @cached_property
    def _ops_of_cases(self) -> frozenset[str]:
        return frozenset(case.rpartition("-")[0] for case in self.case)

    def takes_op(self, op: str) -> bool:
        if (self.case and op not in self._ops_of_cases) or (self.target and not self.target.takes_op(op)):
            return False
        return not self.op or any(fnmatchcase(op, pattern) for pattern in self.op)

    def filters(self, case: Selectable) -> bool:
        """Every filter but the op, the shard, the target and `max_cases`."""
        return (
            (not self.dtype or case.dtype in self.dtype)
            and (not self.tier or case.tier in self.tier)
            and (not self.case or case.id in self._cases)
        )

    def in_shard(self, case_id: str) -> bool:
        """By the id's hash, so that a case stays in its shard when others are added."""
        return not self.shard or int(case_id[-12:], 16) % self.shard[1] == self.shard[0] - 1


class Selected(msgspec.Struct):
    entries: list[Entry]
    controls: list[Entry]
    """The controls of its invalid cases that were not selected themselves."""
    faults: tuple[int, int] | None = None
    """Under `max_cases`: how many faults the kept cases catch, and how many all of them did."""
    digest: str = ""
    """Of the selected ops' goldens, whichever shard is taken."""


def matching_ops(patterns: Sequence[str], known: Sequence[str]) -> list[str]:
    for pattern in patterns:
        if not any(fnmatchcase(op, pattern) for op in known):
            raise InputError(f"no op matches {pattern}{suggestion(pattern, known) or '; `opgold list` has them all'}")
    return [op for op in known if not patterns or any(fnmatchcase(op, pattern) for pattern in patterns)]


def select(
    goldens: GoldenSet,
    selection: Selection,
    dialect: str | None = TFLITE,
    usable: Callable[[Entry], bool] | None = None,
) -> Selected:
    """With no dialect, the cases of all. `max_cases` is spent on `usable` ones."""
    selected, kept_faults, all_faults = Selected([], []), 0, 0
    digest = hashlib.sha256()
    unseen, elsewhere = set(selection.case), dict[str, str]()
    for op in filter(selection.takes_op, matching_ops(selection.op, goldens.ops)):
        stored = goldens.entries(op)
        digest.update(msgspec.msgpack.encode([(entry.id, entry.length) for entry in stored]))
        elsewhere |= {e.id: e.dialects[0] for e in stored if e.id in unseen and dialect and dialect not in e.dialects}
        unseen -= {entry.id for entry in stored}
        entries = [entry for entry in stored if dialect in (None, *entry.dialects) and selection.filters(entry)]
        if selection.target:
            # The target is the costly filter, and only `max_cases` needs to see the other shards.
            entries = [entry for entry in entries if selection.max_cases or selection.in_shard(entry.id)]
            entries = _inside(selection.target, entries, stored)
        if selection.max_cases:
            entries, kept, total = _strongest([*filter(usable, entries)], selection.max_cases)
            kept_faults, all_faults = kept_faults + kept, all_faults + total
            selected.faults = kept_faults, all_faults
        entries = [entry for entry in entries if selection.in_shard(entry.id)]
        needed = {entry.invalid.control for entry in entries if entry.invalid} - {entry.id for entry in entries}
        selected.entries += entries
        selected.controls += [entry for entry in stored if entry.id in needed]
    if unseen:
        raise InputError(f"there is no case {min(unseen)} among the selected ops in {goldens.folder}")
    if elsewhere:
        raise InputError("{} belongs to another dialect: add --dialect {}".format(*min(elsewhere.items())))
    if not selected.entries:
        raise EmptySelection("the selection is empty: no case meets all of its filters")
    selected.digest = digest.hexdigest()[:16]
    return selected


def _inside(target: Target, entries: Sequence[Entry], stored: Sequence[Entry]) -> list[Entry]:
    """An invalid case is inside only with its control."""
    from opgold.spec.targeting import is_inside

    from .outline import outlined

    by_id = {entry.id: entry for entry in stored}
    sees_scales = target.encodings or any(limits.encodings for limits in target.limits.values())

    @cache
    def holds(case: str) -> bool:
        entry = by_id[case]
        if entry.invalid and not (target.takes_invalid and holds(entry.invalid.control)):
            return False
        golden = outlined(entry.load()) if sees_scales else entry.load()
        return is_inside(target, golden.case(), ordinary=entry.recipe.ordinary if entry.recipe else None)

    return [entry for entry in entries if holds(entry.id)]


def traits_of(golden: Golden) -> set[str]:
    """What a small set should have of it. Each type has a kernel of its own, so a fault counts again for each."""
    place = golden.recipe.traits.items() if golden.recipe else ()
    typed = (f"{golden.dtype} {trait}" for trait in (*golden.catches, *(f"{name} {value}" for name, value in place)))
    return {*golden.catches, *golden.covers, *typed, *(t.type for t in golden.inputs if t)}


def _strongest(entries: Sequence[Entry], count: int) -> tuple[list[Entry], int, int]:
    """Greedily: most faults not yet caught, then most of what the chosen cases have least of."""
    goldens = [entry.load() for entry in entries]
    faults = [{*golden.catches} for golden in goldens]
    traits = [*map(traits_of, goldens)]
    seen: Counter[str] = Counter()

    def rank(position: int) -> tuple[int, float, int, int]:
        # A backend may refuse the rare types, and so earn nothing from their cases: a new type counts for much.
        entry = entries[position]
        fresh = sum(not seen[fault] for fault in faults[position]) + (not seen[entry.dtype] and not entry.invalid)
        return -fresh, -sum(0.5 ** seen[trait] for trait in sorted(traits[position])), entry.size, position

    queue, chosen = sorted(map(rank, range(len(entries)))), list[int]()
    while queue and len(chosen) < count:
        current = rank(heapq.heappop(queue)[-1])
        if queue and current > queue[0]:
            heapq.heappush(queue, current)
            continue
        chosen.append(current[-1])
        seen.update([*traits[chosen[-1]], *([] if entries[chosen[-1]].invalid else [entries[chosen[-1]].dtype])])
    return [entries[at] for at in sorted(chosen)], len(_union(faults[at] for at in chosen)), len(_union(faults))


def _union(sets: Iterable[set[str]]) -> set[str]:
    return set().union(*sets)
