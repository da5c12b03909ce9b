"""Rows of coordinates, as GATHER_ND, SCATTER_ND and SPARSE_TO_DENSE take them."""

import math
from collections import Counter
from collections.abc import Sequence

from . import function

Rows = Sequence[Sequence[int]]


@function
def coordinates_below(rows: Rows, shape: Sequence[int]) -> bool:
    return all(coordinate < dim for row in rows for coordinate, dim in zip(row, shape))


@function
def most_repeats(rows: Rows) -> int:
    """How often the commonest row occurs."""
    return max(Counter(map(tuple, rows)).values(), default=0)


@function
def scattered_reach(rows: Rows, updates: Sequence[float], sign: int) -> float:
    """The furthest that a partial sum of finite updates to one element can get from 0, on the side of `sign`."""
    width = len(updates) // max(1, len(rows))
    reach: dict[tuple[int, ...], float] = {}
    for position, update in enumerate(updates):
        if 0 < update * sign < math.inf:
            element = (*rows[position // width], position % width)
            reach[element] = reach.get(element, 0) + update * sign
    return max(reach.values(), default=0)
