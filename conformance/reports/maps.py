"""Lays out the map of where an output is wrong."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..judging.outcome import Damage
from ..judging.report import Result

MAX_MAPS = 3


class Grid(NamedTuple):
    columns: int
    rows: int
    paths: dict[int, str]
    """By shade, an SVG path in units of cells."""
    label: str


def gallery(results: Sequence[Result]) -> list[tuple[str, Damage]]:
    """By id, the maps that have the most cells either way. The smallest case often has too few to show a place."""

    def contrast(damage: Damage) -> int:
        cells = "".join(damage.grid)
        return min(cells.count("0"), len(cells) - cells.count("0"))

    drawn = [(r.id, r.clues.damage) for r in results if r.clues and r.clues.damage and contrast(r.clues.damage)]
    return sorted(drawn, key=lambda pair: -contrast(pair[1]))[:MAX_MAPS]


def drawing(damage: Damage) -> list[Grid]:
    """The grid, and then a strip for each other axis."""

    def name(axis: int) -> str:
        return f"axis {axis}, 0 to {damage.shape[axis] - 1:,}"

    arrows = zip("↓→"[2 - len(damage.axes) :], damage.axes)
    label = "; ".join(f"{arrow} {name(axis)}" for arrow, axis in arrows) or "its one element"
    return [_grid(damage.grid, label), *(_grid((row,), f"→ {name(axis)}") for axis, row in damage.strips.items())]


def _grid(rows: tuple[str, ...], label: str) -> Grid:
    paths: dict[int, str] = {}
    for y, row in enumerate(rows):
        for run in re.finditer(r"([1-9])\1*", row):
            shade, length = int(run[1]), len(run[0])
            paths[shade] = f"{paths.get(shade, '')}M{run.start()} {y}h{length}v1h-{length}z"
    return Grid(len(rows[0]), len(rows), paths, label)
