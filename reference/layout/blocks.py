"""The ops that move blocks of space into or out of the channels or the batch."""

import math
from collections.abc import Sequence

from ..registry import op
from ..tensor import Tensor
from ..walk import permute, take
from .pad import surround


@op("SPACE_TO_DEPTH")
def space_to_depth(x: Tensor, *, block_size: int) -> Tensor:
    """An output channel is (row in the block, column in the block, input channel)."""
    batches, height, width, channels = x.shape
    rows, columns = height // block_size, width // block_size
    split = (batches, rows, block_size, columns, block_size, channels)
    return regroup(x, split, (0, 1, 3, 2, 4, 5), (batches, rows, columns, channels * block_size**2))


@op("DEPTH_TO_SPACE")
def depth_to_space(x: Tensor, *, block_size: int) -> Tensor:
    """The inverse of SPACE_TO_DEPTH."""
    batches, rows, columns, depth = x.shape
    channels = depth // block_size**2
    split = (batches, rows, columns, block_size, block_size, channels)
    return regroup(x, split, (0, 1, 3, 2, 4, 5), (batches, rows * block_size, columns * block_size, channels))


@op("SPACE_TO_BATCH_ND")
def space_to_batch_nd(x: Tensor, block_shape: Tensor, paddings: Tensor) -> Tensor:
    """Pads with a real zero. An output batch is (place in the block, input batch)."""
    block, axes = block_shape.values, block_shape.size
    padded = surround(x, [[0, 0], *paddings.rows()] + [[0, 0]] * (x.rank - 1 - axes), x.zero_point)
    batches, rest = x.shape[0], x.shape[1 + axes :]
    counts = [dim // side for dim, side in zip(padded.shape[1:], block, strict=False)]
    split = [batches, *interleave(counts, block), math.prod(rest)]
    order = [*range(2, 2 * axes + 1, 2), 0, *range(1, 2 * axes + 2, 2)]
    return regroup(padded, split, order, [batches * math.prod(block), *counts, *rest])


@op("BATCH_TO_SPACE_ND")
def batch_to_space_nd(x: Tensor, block_shape: Tensor, crops: Tensor) -> Tensor:
    """The inverse of SPACE_TO_BATCH_ND."""
    block, axes = block_shape.values, block_shape.size
    batches, counts, rest = x.shape[0] // math.prod(block), x.shape[1 : 1 + axes], x.shape[1 + axes :]
    space = [count * side for count, side in zip(counts, block, strict=True)]
    order = [axes, *interleave(range(axes + 1, 2 * axes + 1), range(axes)), 2 * axes + 1]
    whole = regroup(x, [*block, batches, *counts, math.prod(rest)], order, [batches, *space, *rest])
    kept = [range(before, dim - after) for dim, (before, after) in zip(space, crops.rows(), strict=True)]
    return take(whole, [range(batches), *kept, *map(range, rest)])


def regroup(x: Tensor, split: Sequence[int], order: Sequence[int], merged: Sequence[int]) -> Tensor:
    """Reshape, transpose, reshape."""
    return x.like(merged, permute(x.like(split, x.values), order).values)


def interleave(left: Sequence[int], right: Sequence[int]) -> list[int]:
    return [item for pair in zip(left, right, strict=True) for item in pair]
