"""The ops that measure, reshape, reorder, repeat or pad one tensor."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opgold.reference import registry
from opgold.reference.layout.blocks import interleave
from opgold.reference.shape import reshape as reshapes
from opgold.reference.tensor import Tensor
from opgold.spec.tensor import Array

from ..dense import Dense
from ..registry import require, twin


def _reshaping(definition: registry.Kernel) -> registry.Kernel:
    def reshaped(x: Dense, *others: Dense | None, **options: Any) -> Dense:
        # The definition finds the shape without reading a value.
        (hollow,) = registry.call(definition, [Tensor(x.type, x.shape, []), *others], options)
        return x.holding(x.array.reshape(hollow.shape))

    return reshaped


twin("RESHAPE", moves=True)(_reshaping(reshapes.reshape))
twin("SQUEEZE", moves=True)(_reshaping(reshapes.squeeze))
twin("EXPAND_DIMS", moves=True)(_reshaping(reshapes.expand_dims))


@twin("SHAPE", moves=True)
def shape_of(x: Dense, *, out: Dense) -> Dense:
    return out.holding(np.array(x.shape, np.int64))


@twin("RANK", moves=True)
def rank_of(x: Dense, *, out: Dense) -> Dense:
    return out.holding(x.rank)


@twin("ZEROS_LIKE", moves=True)
def zeros_like(x: Dense) -> Dense:
    return x.holding(np.zeros_like(x.array))


@twin("TRANSPOSE", moves=True)
def transpose(x: Dense, perm: Dense) -> Dense:
    return x.holding(x.array.transpose(perm.values))


@twin("REVERSE_V2", moves=True)
def reverse_v2(x: Dense, axes: Dense) -> Dense:
    return x.holding(np.flip(x.array, tuple(axes.values)))


@twin("TILE", moves=True)
def tile(x: Dense, multiples: Dense) -> Dense:
    require(multiples.size == x.rank)
    return x.holding(np.tile(x.array, multiples.values))


@twin("BROADCAST_TO", moves=True)
def broadcast_to(x: Dense, shape: Dense) -> Dense:
    return x.holding(np.broadcast_to(x.array, shape.values))


@twin("FILL", moves=True)
def fill(dims: Dense, value: Dense) -> Dense:
    return value.holding(np.broadcast_to(value.array.reshape(()), dims.values))


@twin("PAD", "PADV2", moves=True)
def pad(x: Dense, paddings: Dense, constant_values: Dense | None = None) -> Dense:
    filler = constant_values.array.reshape(()) if constant_values else x.zero_point
    return x.holding(_surround(x.array, paddings.rows(), filler))


@twin("MIRROR_PAD", moves=True)
def mirror_pad(x: Dense, paddings: Dense, *, mode: str) -> Dense:
    margins, skip = paddings.rows(), mode == "REFLECT"
    require(all(max(margin) <= dim - skip for margin, dim in zip(margins, x.shape, strict=True)))
    return x.holding(np.pad(x.array, margins, "reflect" if skip else "symmetric") if margins else x.array)


@twin("SPACE_TO_DEPTH", moves=True)
def space_to_depth(x: Dense, *, block_size: int) -> Dense:
    batches, height, width, channels = x.shape
    rows, columns = height // block_size, width // block_size
    split = x.array.reshape(batches, rows, block_size, columns, block_size, channels)
    return x.holding(split.swapaxes(2, 3).reshape(batches, rows, columns, -1))


@twin("DEPTH_TO_SPACE", moves=True)
def depth_to_space(x: Dense, *, block_size: int) -> Dense:
    batches, rows, columns, _ = x.shape
    split = x.array.reshape(batches, rows, columns, block_size, block_size, -1)
    return x.holding(split.swapaxes(2, 3).reshape(batches, rows * block_size, columns * block_size, -1))


@twin("SPACE_TO_BATCH_ND", moves=True)
def space_to_batch_nd(x: Dense, block_shape: Dense, paddings: Dense) -> Dense:
    block, axes = block_shape.values, block_shape.size
    padded = _surround(x.array, [[0, 0], *paddings.rows()] + [[0, 0]] * (x.rank - 1 - axes), x.zero_point)
    counts, rest = [dim // side for dim, side in zip(padded.shape[1:], block)], x.shape[1 + axes :]
    split = padded.reshape(x.shape[0], *interleave(counts, block), math.prod(rest))
    order = [*range(2, 2 * axes + 1, 2), 0, *range(1, 2 * axes + 2, 2)]
    return x.holding(split.transpose(order).reshape(-1, *counts, *rest))


@twin("BATCH_TO_SPACE_ND", moves=True)
def batch_to_space_nd(x: Dense, block_shape: Dense, crops: Dense) -> Dense:
    block, axes = block_shape.values, block_shape.size
    counts, rest = x.shape[1 : 1 + axes], x.shape[1 + axes :]
    space = [count * side for count, side in zip(counts, block, strict=True)]
    order = [axes, *interleave(range(axes + 1, 2 * axes + 1), range(axes)), 2 * axes + 1]
    whole = x.array.reshape(*block, -1, *counts, math.prod(rest)).transpose(order).reshape(-1, *space, *rest)
    kept = [slice(before, dim - after) for dim, (before, after) in zip(space, crops.rows(), strict=True)]
    require(min(crops.values) >= 0 and all(part.stop > 0 for part in kept))
    return x.holding(whole[:, *kept])


def _surround(x: Array, margins: Sequence[Sequence[int]], filler: Any) -> Array:
    require(all(min(margin) >= 0 for margin in margins))
    padded = np.empty([dim + sum(margin) for dim, margin in zip(x.shape, margins, strict=True)], x.dtype)
    padded[...] = filler
    padded[tuple(slice(before, before + dim) for dim, (before, _) in zip(x.shape, margins))] = x
    return padded
