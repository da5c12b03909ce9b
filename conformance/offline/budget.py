"""Fits a selection into a board's flash."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from opgold.goldens.format import Golden
from opgold.goldens.selection import traits_of


class Cost(NamedTuple):
    flash: float
    ram: float


class Offer(NamedTuple):
    id: str
    op: str
    control: str | None
    traits: frozenset[str]
    least_flash: float


def offer(golden: Golden, least_flash: float) -> Offer:
    control = golden.invalid.control if golden.invalid else None
    traits = frozenset({*traits_of(golden), golden.dtype})
    return Offer(golden.id, golden.op, control, traits, least_flash)


def fitting(cases: Sequence[Offer], controls: Sequence[Offer], cost_of: Callable[[str], Cost], room: Cost) -> set[str]:
    """The ids to keep. An invalid case comes with its control or not at all."""
    by_id, flash = {case.id: case for case in (*cases, *controls)}, room.flash
    kept: set[str] = set()
    for case in _by_worth(cases):
        needed = [name for name in (case.id, case.control) if name and name not in kept]
        if sum(by_id[name].least_flash for name in needed) > flash:
            continue
        costs = [*map(cost_of, needed)]
        if (total := sum(cost.flash for cost in costs)) <= flash and all(cost.ram <= room.ram for cost in costs):
            flash -= total
            kept.update(needed)
    return kept


def _by_worth(cases: Sequence[Offer]) -> list[Offer]:
    """First the cases that add a trait to their op's smaller ones. Each op gets as many bytes, smallest cases first."""
    seen: set[tuple[str, str]] = set()
    spent: dict[tuple[str, bool], float] = defaultdict(float)
    ranks = {}
    for case in sorted(cases, key=lambda case: (case.least_flash, case.id)):
        traits = {(case.op, trait) for trait in case.traits}
        repeats = traits <= seen
        seen |= traits
        spent[case.op, repeats] += case.least_flash
        ranks[case.id] = repeats, spent[case.op, repeats]
    return sorted(cases, key=lambda case: ranks[case.id])
