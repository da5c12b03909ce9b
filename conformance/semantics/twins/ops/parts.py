"""The ops that cut tensors into parts, or join them."""

from itertools import accumulate
from typing import Any

import numpy as np

from opgold.reference.layout.concatenation import rescaled
from opgold.reference.layout.slice import strided_picks
from opgold.spec.tensor import Array

from ..dense import Dense
from ..registry import require, twin
from ..tables import looked_up


@twin("SLICE", moves=True)
def slice_(x: Dense, begin: Dense, size: Dense) -> Dense:
    spans = zip(begin.values, size.values, x.shape, strict=True)
    return x.holding(_take(x, [range(start, dim if length == -1 else start + length) for start, length, dim in spans]))


@twin("STRIDED_SLICE", moves=True)
def strided_slice(x: Dense, begin: Dense, end: Dense, strides: Dense, **masks: Any) -> Dense:
    picks, shape = strided_picks(x, begin, end, strides, **masks)
    return x.holding(_take(x, picks).reshape(shape))


@twin("SPLIT", moves=True)
def split(axis: Dense, x: Dense, *, num_splits: int) -> list[Dense]:
    return list(map(x.holding, np.split(x.array, num_splits, axis.item)))


@twin("SPLIT_V", moves=True)
def split_v(x: Dense, size_splits: Dense, axis: Dense) -> list[Dense]:
    rest = x.shape[axis.item] - sum(size for size in size_splits.values if size != -1)
    sizes = [rest if size == -1 else size for size in size_splits.values]
    require(min(sizes) >= 0 and sum(sizes) == x.shape[axis.item])
    return list(map(x.holding, np.split(x.array, list(accumulate(sizes[:-1])), axis.item)))


@twin("UNPACK", moves=True)
def unpack(x: Dense, *, axis: int) -> list[Dense]:
    moved = np.moveaxis(x.array, axis, 0)
    return [x.holding(moved[index, ...]) for index in range(len(moved))]


@twin("PACK", moves=True)
def pack(*inputs: Dense, axis: int) -> Dense:
    return inputs[0].holding(np.stack([x.array for x in inputs], axis))


@twin("CONCATENATION", moves=True)
def concatenation(*inputs: Dense, axis: int, out: Dense) -> Dense:
    def in_output_codes(x: Dense) -> Array:
        if (x.scale, x.zero_point) == (out.scale, out.zero_point):
            return x.array
        require(not x.is_float)
        return looked_up(lambda codes: rescaled(x.like([len(codes)], codes), out).values, x.array)

    return out.holding(np.concatenate([np.atleast_1d(in_output_codes(x)) for x in inputs], axis))


def _take(x: Dense, picks: list[range]) -> Array:
    require(all(0 <= pick[end] < dim for pick, dim in zip(picks, x.shape, strict=True) for end in (0, -1)))
    return x.array[*(slice(pick.start, pick.stop if pick.stop >= 0 else None, pick.step) for pick in picks), ...]
