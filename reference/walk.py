"""Axes, strides and broadcasting: the one index walker that the ops share."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product, zip_longest
from typing import Any

from .tensor import Shape, Tensor


def from_start(axis: int, rank: int) -> int:
    """An axis by its non-negative name."""
    return axis + rank if axis < 0 else axis


def strides(shape: Sequence[int]) -> list[int]:
    return [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]


def indices(shape: Sequence[int]) -> Iterator[Shape]:
    """Every index of a shape, in row-major order."""
    return product(*map(range, shape))


def offsets(steps: Iterable[Sequence[int]]) -> list[int]:
    """Every sum of one step per axis, in row-major order."""
    sums = [0]
    for along_axis in steps:
        sums = [base + step for base in sums for step in along_axis]
    return sums


def take(x: Tensor, picks: Sequence[Sequence[int]]) -> Tensor:
    """The elements of x at every combination of the indices picked along each axis."""
    steps = ([index * stride for index in picked] for picked, stride in zip(picks, strides(x.shape)))
    return x.like([len(picked) for picked in picks], [x.values[offset] for offset in offsets(steps)])


def take_along(x: Tensor, axis: int, picked: Sequence[int]) -> Tensor:
    return take(x, [picked if other == axis else range(dim) for other, dim in enumerate(x.shape)])


def permute(x: Tensor, order: Sequence[int]) -> Tensor:
    """Axis i of the result is axis order[i] of x."""
    step = strides(x.shape)
    sources = offsets([index * step[axis] for index in range(x.shape[axis])] for axis in order)
    return x.like([x.shape[axis] for axis in order], [x.values[offset] for offset in sources])


def groups(x: Tensor, axes: Iterable[int]) -> list[list[Any]]:
    """For each index of the other axes, in row-major order, the elements along `axes`."""
    inner = sorted({from_start(axis, x.rank) for axis in axes})
    outer = [axis for axis in range(x.rank) if axis not in inner]
    counts = [math.prod(x.shape[axis] for axis in part) for part in (outer, inner)]
    return x.like(counts, permute(x, outer + inner).values).rows()


def broadcast_shape(*shapes: Sequence[int]) -> Shape:
    columns = zip_longest(*map(reversed, shapes), fillvalue=1)
    return tuple(next((dim for dim in dims if dim != 1), 1) for dims in columns)[::-1]


def broadcast_to(x: Tensor, shape: Sequence[int]) -> Tensor:
    if x.shape == tuple(shape):
        return x
    padded = x.like((1,) * (len(shape) - x.rank) + x.shape, x.values)
    return take(padded, [range(dim) if own == dim else [0] * dim for own, dim in zip(padded.shape, shape)])


def elementwise(function: Callable[..., Any], out: Tensor, *operands: Tensor) -> Tensor:
    """Applies a function to operands broadcast against each other."""
    shape = broadcast_shape(*(operand.shape for operand in operands))
    return out.like(shape, map(function, *(broadcast_to(operand, shape).values for operand in operands)))
