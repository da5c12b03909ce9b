"""What TFLite computes for the two RESIZE ops."""

import math
from itertools import product
from typing import Any

from opgold.reference.neural.resize_bilinear import positions, to_elements
from opgold.reference.tensor import Tensor
from opgold.reference.walk import take

from ..fault import ARBITRARY, instead


@instead("RESIZE_BILINEAR")
def lower_neighbour_not_clamped(
    x: Tensor, size: Tensor, *, out: Tensor, align_corners: bool, half_pixel_centers: bool
) -> Tensor:
    """Past a row lies the next row, and past an image the next image."""
    batches, height, width, channels = x.shape
    rows, columns = (
        [_neighbours(position, old) for position in positions(old, new, x.type, align_corners, half_pixel_centers)]
        for old, new in zip((height, width), size.values)
    )
    pixels = x.rows()
    values: list[Any] = []
    for batch, row, column in product(range(batches), rows, columns):
        taps = [((batch * height + down) * width + across, a * b) for (down, a), (across, b) in product(row, column)]
        if any(at >= len(pixels) and weight for at, weight in taps):
            values += [ARBITRARY] * channels
        else:
            sums = [sum(pixels[at][c] * weight for at, weight in taps if weight) for c in range(channels)]
            values += to_elements(x.like([channels], sums), out).values
    return out.like([batches, len(rows), len(columns), channels], values)


def _neighbours(position: float, size: int) -> list[tuple[int, float]]:
    low = max(math.floor(position), 0)
    return [(low, 1 - (position - low)), (min(max(math.ceil(position), 0), size - 1), position - low)]


@instead("RESIZE_NEAREST_NEIGHBOR")
def ratio_rounded_up_to_16_bits(x: Tensor, size: Tensor) -> Tensor:
    rows, columns = (
        [min(index * (old * 2**16 // new + 1) // 2**16, old - 1) for index in range(new)]
        for old, new in zip(x.shape[1:3], size.values)
    )
    return take(x, [range(x.shape[0]), rows, columns, range(x.shape[3])])
