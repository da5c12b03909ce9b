"""PAD, PADV2, MIRROR_PAD and DILATE."""

import math
from collections.abc import Sequence
from typing import Any

from ..registry import op
from ..tensor import Tensor
from ..walk import offsets, strides, take


@op("PAD", "PADV2")
def pad(x: Tensor, paddings: Tensor, constant_values: Tensor | None = None) -> Tensor:
    """Without a constant the fill is a real zero: the zero point, where x is quantized."""
    return surround(x, paddings.rows(), constant_values.item if constant_values else x.zero_point)


@op("MIRROR_PAD")
def mirror_pad(x: Tensor, paddings: Tensor, *, mode: str) -> Tensor:
    """Around a b c, REFLECT gives c b | a b c | b a, and SYMMETRIC gives b a | a b c | c b."""
    skip = 1 if mode == "REFLECT" else 0
    picks = []
    for dim, (before, after) in zip(x.shape, paddings.rows(), strict=True):
        axis = list(range(dim))
        picks.append(axis[skip : skip + before][::-1] + axis + axis[::-1][skip : skip + after])
    return take(x, picks)


@op("DILATE")
def dilate(x: Tensor, dilations: Tensor, padding_value: Tensor) -> Tensor:
    """Neighbours end up `dilation` apart, with the padding value between them."""
    picks = [
        [None if index % dilation else index // dilation for index in range((dim - 1) * dilation + 1)]
        for dim, dilation in zip(x.shape, dilations.values, strict=True)
    ]
    return take_or_fill(x, picks, padding_value.item)


def surround(x: Tensor, margins: Sequence[Sequence[int]], fill: Any) -> Tensor:
    """Adds (before, after) elements of `fill` along each axis."""
    picks = [
        [*[None] * before, *range(dim), *[None] * after] for dim, (before, after) in zip(x.shape, margins, strict=True)
    ]
    return take_or_fill(x, picks, fill)


def take_or_fill(x: Tensor, picks: Sequence[Sequence[int | None]], fill: Any) -> Tensor:
    """As `take`, with `fill` wherever the pick along any axis is None."""
    # So far below zero that no steps along the other axes can lift it.
    gap = -math.prod(dim or 1 for dim in x.shape)
    steps = (
        [gap if index is None else index * stride for index in picked]
        for picked, stride in zip(picks, strides(x.shape), strict=True)
    )
    return x.like([len(picked) for picked in picks], [fill if at < 0 else x.values[at] for at in offsets(steps)])
