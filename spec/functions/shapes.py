"""Axes and broadcasting."""

from collections.abc import Sequence
from itertools import zip_longest

from . import function


@function
def is_axis(axis: int, rank: int) -> bool:
    return -rank <= axis < rank


@function
def from_start(axis: int, rank: int) -> int:
    """An axis by its non-negative name."""
    return axis + rank if axis < 0 else axis


def _columns(shapes: Sequence[Sequence[int]]) -> list[set[int]]:
    return [set(dims) - {1} for dims in zip_longest(*map(reversed, shapes), fillvalue=1)][::-1]


@function
def broadcastable(*shapes: Sequence[int]) -> bool:
    return all(len(dims) <= 1 for dims in _columns(shapes))


@function
def broadcast(*shapes: Sequence[int]) -> list[int]:
    return [max(dims, default=1) for dims in _columns(shapes)]
