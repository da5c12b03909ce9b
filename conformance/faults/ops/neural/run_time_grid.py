"""How a hybrid kernel quantizes floats as it runs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias


class Grid(NamedTuple):
    scale: float
    zero_point: int

    def code(self, value: float) -> int:
        return min(max(round(value / self.scale) + self.zero_point, -128), 127)

    def real(self, code: int) -> float:
        return (code - self.zero_point) * self.scale


Reading: TypeAlias = Callable[[float, Sequence[Grid], int], float]
"""What a value comes to stand for, given every group's grid and the number of its own."""


def grid_of(values: Sequence[float], *, symmetric: bool = False) -> Grid:
    least, most = min(0, *values), max(0, *values)
    if least == most:
        return Grid(1, 0)
    scale = max(most, -least) / 127 if symmetric else (most - least) / 255
    return Grid(scale, 0 if symmetric else -128 - round(least / scale))


def read_rows(rows: Sequence[Sequence[float]], reading: Reading, *, symmetric: bool) -> list[float]:
    grids = [grid_of(row, symmetric=symmetric) for row in rows]
    return [reading(value, grids, at) for at, row in enumerate(rows) for value in row]
