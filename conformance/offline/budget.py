"""Fits a selection into a board's flash."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from opgold.goldens.format import Golden


class Costed(NamedTuple):
    id: str
    op: str
    control: str | None
    traits: frozenset[str]
    """The faults that it catches, the points that it covers, and its type."""
    flash: int
    ram: int


def costed(golden: Golden, flash: int, ram: int) -> Costed:
    control = golden.invalid.control if golden.invalid else None
    traits = frozenset({*golden.catches, *golden.covers, golden.dtype})
    return Costed(golden.id, golden.op, control, traits, flash, ram)


def fitting(cases: Sequence[Costed], controls: Sequence[Costed], flash: float, ram: float) -> set[str]:
    """The ids to keep. An invalid case comes with its control or not at all."""
    by_id = {case.id: case for case in (*cases, *controls)}
    kept: set[str] = set()
    for case in _by_worth(cases):
        needed = [by_id[name] for name in (case.id, case.control) if name and name not in kept]
        if (cost := sum(each.flash for each in needed)) <= flash and all(each.ram <= ram for each in needed):
            flash -= cost
            kept.update(each.id for each in needed)
    return kept


def _by_worth(cases: Sequence[Costed]) -> list[Costed]:
    """First the cases that add a trait to their op's smaller ones. Ops take turns, each from its smallest case."""
    seen: set[tuple[str, str]] = set()
    turns: Counter[tuple[str, bool]] = Counter()
    ranks = {}
    for case in sorted(cases, key=lambda case: (case.flash, case.id)):
        traits = {(case.op, trait) for trait in case.traits}
        repeats = traits <= seen
        seen |= traits
        turns[case.op, repeats] += 1
        ranks[case.id] = repeats, turns[case.op, repeats]
    return sorted(cases, key=lambda case: ranks[case.id])
