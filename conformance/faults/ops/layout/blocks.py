"""Faults of SPACE_TO_DEPTH, DEPTH_TO_SPACE, SPACE_TO_BATCH_ND and BATCH_TO_SPACE_ND."""

import math
from functools import partial

from opgold.reference.layout.blocks import (
    batch_to_space_nd,
    depth_to_space,
    regroup,
    space_to_batch_nd,
    space_to_depth,
)
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected
from .pad import sides_swapped

channel_first = partial(
    fault,
    mistake="The depth is ordered (channel, row, column), as in PyTorch's pixel shuffle.",
    fix="The order is (row, column, channel).",
)
column_first = partial(fault, mistake="A block is walked column by column.", fix="Walk it row by row.")
batch_first = partial(
    fault,
    mistake="The batches are ordered (image, place in the block).",
    fix="The order is (place in the block, image).",
)


def _reordered(x: Tensor, axis: int, parts: list[int], order: list[int]) -> Tensor:
    """Takes one axis for several of the sizes `parts`, and permutes those."""
    split = [math.prod(x.shape[:axis]), *parts, math.prod(x.shape[axis:][1:])]
    return regroup(x, split, [0, *(part + 1 for part in order), len(parts) + 1], x.shape)


@channel_first("SPACE_TO_DEPTH")
def writes_channel_first(x: Tensor, *, block_size: int) -> Tensor:
    return _reordered(space_to_depth(x, block_size=block_size), 3, [block_size**2, x.shape[3]], [1, 0])


@channel_first("DEPTH_TO_SPACE")
def reads_channel_first(x: Tensor, *, block_size: int) -> Tensor:
    return depth_to_space(_reordered(x, 3, [x.shape[3] // block_size**2, block_size**2], [1, 0]), block_size=block_size)


@column_first("SPACE_TO_DEPTH")
def reads_block_by_columns(x: Tensor, *, block_size: int) -> Tensor:
    return _reordered(space_to_depth(x, block_size=block_size), 3, [block_size, block_size, x.shape[3]], [1, 0, 2])


@column_first("DEPTH_TO_SPACE")
def writes_block_by_columns(x: Tensor, *, block_size: int) -> Tensor:
    parts = [block_size, block_size, x.shape[3] // block_size**2]
    return depth_to_space(_reordered(x, 3, parts, [1, 0, 2]), block_size=block_size)


def _height_for_width(x: Tensor) -> Tensor:
    batches, height, width, channels = x.shape
    return x.like([batches, width, height, channels], x.values)


@fault("SPACE_TO_DEPTH", mistake="The height and the width are swapped.", fix="The layout is NHWC.")
def space_read_as_nwhc(x: Tensor, *, block_size: int) -> Tensor:
    return _height_for_width(space_to_depth(_height_for_width(x), block_size=block_size))


@fault("DEPTH_TO_SPACE", mistake="The height and the width are swapped.", fix="The layout is NHWC.")
def space_written_as_nwhc(x: Tensor, *, block_size: int) -> Tensor:
    return _height_for_width(depth_to_space(_height_for_width(x), block_size=block_size))


@batch_first("SPACE_TO_BATCH_ND")
def writes_image_first(x: Tensor, block_shape: Tensor, paddings: Tensor) -> Tensor:
    right = space_to_batch_nd(x, block_shape, paddings)
    return _reordered(right, 0, [math.prod(block_shape.values), x.shape[0]], [1, 0])


@batch_first("BATCH_TO_SPACE_ND")
def reads_image_first(x: Tensor, block_shape: Tensor, crops: Tensor) -> Tensor:
    places = math.prod(block_shape.values)
    return batch_to_space_nd(_reordered(x, 0, [x.shape[0] // places, places], [1, 0]), block_shape, crops)


@column_first("SPACE_TO_BATCH_ND")
def writes_batches_by_columns(x: Tensor, block_shape: Tensor, paddings: Tensor) -> Tensor:
    unaffected(block_shape.size != 2)
    return _reordered(space_to_batch_nd(x, block_shape, paddings), 0, [*block_shape.values, x.shape[0]], [1, 0, 2])


@column_first("BATCH_TO_SPACE_ND")
def reads_batches_by_columns(x: Tensor, block_shape: Tensor, crops: Tensor) -> Tensor:
    unaffected(block_shape.size != 2)
    height, width = block_shape.values
    parts = [width, height, x.shape[0] // (height * width)]
    return batch_to_space_nd(_reordered(x, 0, parts, [1, 0, 2]), block_shape, crops)


@fault("SPACE_TO_BATCH_ND", mistake="A quantized tensor is padded with the code 0.", fix="Pad with the zero point.")
def pads_with_code_zero(x: Tensor, block_shape: Tensor, paddings: Tensor) -> Tensor:
    plain = space_to_batch_nd(Tensor(x.type, x.shape, x.values), block_shape, paddings)
    return x.like(plain.shape, plain.values)


@fault("SPACE_TO_BATCH_ND", mistake="The paddings before and after are swapped.", fix="Each row is [before, after].")
def paddings_swapped(x: Tensor, block_shape: Tensor, paddings: Tensor) -> Tensor:
    return space_to_batch_nd(x, block_shape, sides_swapped(paddings))


@fault("BATCH_TO_SPACE_ND", mistake="The crops before and after are swapped.", fix="Each row is [before, after].")
def crops_swapped(x: Tensor, block_shape: Tensor, crops: Tensor) -> Tensor:
    return batch_to_space_nd(x, block_shape, sides_swapped(crops))


@fault(
    "BATCH_TO_SPACE_ND",
    mistake="A leading crop is assumed to be smaller than the block.",
    fix="It may drop whole blocks.",
)
def crop_within_one_block(x: Tensor, block_shape: Tensor, crops: Tensor) -> Tensor:
    sides = zip(crops.rows(), block_shape.values, strict=True)
    moved = (amount for (before, after), side in sides for amount in (before % side, after + before - before % side))
    return batch_to_space_nd(x, block_shape, crops.with_values(moved))
