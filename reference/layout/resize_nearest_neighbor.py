"""RESIZE_NEAREST_NEIGHBOR."""

import math

from ..numbers import f32, round_away
from ..registry import op
from ..tensor import Tensor
from ..walk import take


@op("RESIZE_NEAREST_NEIGHBOR")
def resize_nearest_neighbor(x: Tensor, size: Tensor, *, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    rows, columns = nearest_pixels(x, size, align_corners, half_pixel_centers)
    return take(x, [range(x.shape[0]), rows, columns, range(x.shape[3])])


def nearest_pixels(x: Tensor, size: Tensor, align_corners: bool, half_pixel_centers: bool) -> list[list[int]]:
    """The input row of each output row, and the same for columns."""
    nearest = round_away if align_corners else math.floor
    return [
        [min(nearest(place), old - 1) for place in source_places(old, new, align_corners, half_pixel_centers)]
        for old, new in zip(x.shape[1:3], size.values, strict=True)
    ]


def source_places(old: int, new: int, align_corners: bool, half_pixel_centers: bool) -> list[float]:
    """Where each output pixel lies along the input's axis, in float32 as TFLite has it."""
    ratio = f32((old - 1) / (new - 1) if align_corners and new > 1 else old / new)
    return [f32((index + 0.5 * half_pixel_centers) * ratio) for index in range(new)]
