"""Faults of PAD, PADV2, MIRROR_PAD and DILATE."""

import math
from typing import Any

from opgold.reference.layout.pad import dilate, mirror_pad, pad, surround
from opgold.reference.tensor import Tensor
from opgold.reference.walk import take

from ...fault import fault, unaffected


def sides_swapped(margins: Tensor) -> Tensor:
    return margins.with_values(amount for row in margins.rows() for amount in reversed(row))


@fault("PAD", "PADV2", mistake="The amounts before and after are swapped.", fix="Each row is [before, after].")
def before_and_after_swapped(x: Tensor, paddings: Tensor, constant: Tensor | None = None) -> Tensor:
    return pad(x, sides_swapped(paddings), constant)


@fault(
    "PAD",
    "PADV2",
    mistake="The paddings are read as all the befores and then all the afters, as ONNX has them.",
    fix="They come in pairs, one for each axis.",
)
def paddings_in_onnx_order(x: Tensor, paddings: Tensor, constant: Tensor | None = None) -> Tensor:
    pairs = (paddings.values[axis + side * x.rank] for axis in range(x.rank) for side in (0, 1))
    return pad(x, paddings.with_values(pairs), constant)


@fault(
    "PAD",
    "PADV2",
    mistake="A 4-D input takes the image path, which does not offset the batch or the channels.",
    fix="Take it only when both have no padding.",
)
def image_path_too_wide(x: Tensor, paddings: Tensor, constant: Tensor | None = None) -> Tensor:
    unaffected(x.rank != 4)
    batch, height, width, channel = paddings.rows()
    return pad(x, paddings.with_values([0, sum(batch), *height, *width, 0, sum(channel)]), constant)


@fault("PAD", mistake="A quantized tensor is padded with the code 0.", fix="Pad with the zero point.")
def fills_with_code_zero(x: Tensor, paddings: Tensor) -> Tensor:
    return surround(x, paddings.rows(), x.zero)


@fault(
    "PADV2",
    mistake="The constant is written with memset, which repeats its lowest byte.",
    fix="Fill element by element where an element is wider than a byte.",
)
def fills_by_memset(x: Tensor, paddings: Tensor, constant: Tensor | None = None) -> Tensor:
    unaffected(x.type not in ("int16", "int32", "int64"))
    byte = (constant.item if constant else 0) & 0xFF
    repeated = bytes([byte]) * (int(x.type.removeprefix("int")) // 8)
    return surround(x, paddings.rows(), int.from_bytes(repeated, "little", signed=True))


@fault(
    "PADV2",
    mistake="The zero point is added to a constant that is already quantized.",
    fix="Write its code as it is.",
)
def constant_quantized_again(x: Tensor, paddings: Tensor, constant: Tensor | None = None) -> Tensor:
    unaffected(not x.zero_point)
    return surround(x, paddings.rows(), (constant.item if constant else 0) + x.zero_point)


@fault("MIRROR_PAD", mistake="The amounts before and after are swapped.", fix="Each row is [before, after].")
def mirror_sides_swapped(x: Tensor, paddings: Tensor, *, mode: str) -> Tensor:
    return mirror_pad(x, sides_swapped(paddings), mode=mode)


@fault("MIRROR_PAD", mistake="REFLECT repeats the edge element.", fix="Only SYMMETRIC does.")
def reflect_repeats_edge(x: Tensor, paddings: Tensor) -> Tensor:
    return mirror_pad(x, paddings, mode="SYMMETRIC")


@fault(
    "MIRROR_PAD",
    mistake="SYMMETRIC repeats the edge element all the way, which is right only for a padding of 1.",
    fix="Walk back into the tensor.",
)
def symmetric_clamps(x: Tensor, paddings: Tensor, *, mode: str) -> Tensor:
    unaffected(mode != "SYMMETRIC")
    margins = zip(x.shape, paddings.rows(), strict=True)
    return take(x, [[0] * before + list(range(dim)) + [dim - 1] * after for dim, (before, after) in margins])


@fault(
    "MIRROR_PAD",
    mistake="Each axis is padded from the input, so the corners are never written.",
    fix="Mirror along all the axes at once, or pad each from the result of the last.",
)
def corners_not_written(x: Tensor, paddings: Tensor, *, mode: str) -> Tensor:
    outside = [0]
    for dim, (before, after) in zip(x.shape, paddings.rows(), strict=True):
        outside = [count + more for count in outside for more in [1] * before + [0] * dim + [1] * after]
    right = mirror_pad(x, paddings, mode=mode)
    return right.with_values(x.zero if count > 1 else value for count, value in zip(outside, right.values, strict=True))


def _dilated_with(x: Tensor, dilations: Tensor, fill: Any) -> Tensor:
    return dilate(x, dilations, x.like([], [fill]))


@fault("DILATE", mistake="The gaps are filled with zero.", fix="Fill them with the padding value.")
def gaps_are_zero(x: Tensor, dilations: Tensor, padding_value: Tensor) -> Tensor:
    return _dilated_with(x, dilations, x.zero_point)


@fault("DILATE", mistake="A gap follows the last element too.", fix="An axis has (dim - 1) x dilation + 1 elements.")
def gap_after_last(x: Tensor, dilations: Tensor, padding_value: Tensor) -> Tensor:
    margins = [[0, dilation - 1] for dilation in dilations.values]
    return surround(dilate(x, dilations, padding_value), margins, padding_value.item)


@fault(
    "DILATE",
    mistake="Only the gaps within rows are filled; the rows between are never written.",
    fix="Fill the gaps of every axis.",
)
def outer_gaps_not_written(x: Tensor, dilations: Tensor, padding_value: Tensor) -> Tensor:
    *outer, last = dilations.values
    rows = dilate(x, dilations.with_values([1] * len(outer) + [last]), padding_value)
    return _dilated_with(rows, dilations.with_values([*outer, 1]), x.zero)


@fault(
    "DILATE",
    mistake="A dilation of 1 on the last axis turns the op into a copy.",
    fix="It only lets whole rows be copied.",
)
def last_dilation_decides(x: Tensor, dilations: Tensor, padding_value: Tensor) -> Tensor:
    unaffected(dilations.values[-1] != 1)
    shape = dilate(x, dilations, padding_value).shape
    return x.like(shape, x.values + padding_value.values * (math.prod(shape) - x.size))
