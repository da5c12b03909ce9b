"""The groups of elements that a reduction combines, one group per output element."""

import math
from collections.abc import Iterable
from typing import Any

from ..elements import Elements
from ..operand import Operand, array_of
from . import function


@function
def axis_groups(x: Operand, axes: Iterable[int]) -> Elements:
    """For each index of the other axes, the elements along `axes`."""
    inner = sorted(axes)
    outer = [axis for axis in range(x.rank) if axis not in inner]
    counts = [math.prod(x.shape[axis] for axis in part) for part in (outer, inner)]
    return Elements(array_of(x).transpose(outer + inner).reshape(counts))


@function
def segment_groups(data: Operand, segment_ids: Operand) -> list[list[Any]]:
    """For each element of each segment that has members, the elements of data that go into it."""
    width = math.prod(data.shape[segment_ids.rank :])
    values = list(data.values)
    return [
        [values[position * width + column] for position in positions]
        for segment, positions in positions_by_key(segment_ids.values).items()
        if segment >= 0
        for column in range(width)
    ]


@function
def bag_groups(indices: Operand, weights: Operand) -> list[list[Any]]:
    """The weights of a sparse tensor's entries, grouped by all of their index but its last place."""
    bags = positions_by_key(tuple(index[:-1]) for index in indices.rows)
    return [[weights.values[entry] for entry in entries] for entries in bags.values()]


def positions_by_key(keys: Iterable[Any]) -> dict[Any, list[int]]:
    positions: dict[Any, list[int]] = {}
    for position, key in enumerate(keys):
        positions.setdefault(key, []).append(position)
    return positions
