"""RESIZE_NEAREST_NEIGHBOR."""

import math

from ..numbers import f32, round_away
from ..registry import op
from ..tensor import Tensor
from ..walk import take


@op("RESIZE_NEAREST_NEIGHBOR")
def resize_nearest_neighbor(x: Tensor, size: Tensor, *, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    batches, height, width, channels = x.shape
    nearest = round_away if align_corners else math.floor
    rows, columns = (
        [min(nearest(place), old - 1) for place in source_places(old, new, align_corners, half_pixel_centers)]
        for old, new in zip((height, width), size.values, strict=True)
    )
    return take(x, [range(batches), rows, columns, range(channels)])


def source_places(old: int, new: int, align_corners: bool, half_pixel_centers: bool) -> list[float]:
    """Where each output pixel lies along the input's axis, in float32 as TFLite has it."""
    ratio = f32((old - 1) / (new - 1) if align_corners and new > 1 else old / new)
    return [f32((index + 0.5 * half_pixel_centers) * ratio) for index in range(new)]
