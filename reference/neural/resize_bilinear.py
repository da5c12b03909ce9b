"""RESIZE_BILINEAR. TFLite's kernels find the positions in float32 for uint8, and in 1024ths for int8 and int16."""

import math
from collections.abc import Callable
from itertools import product
from typing import Any

from ..fixed_point import requantize_real
from ..numbers import f32
from ..registry import op
from ..tensor import Tensor

UNIT = 1024


@op("RESIZE_BILINEAR")
def resize_bilinear(x: Tensor, size: Tensor, *, out: Tensor, align_corners: bool, half_pixel_centers: bool) -> Tensor:
    rows, columns = (
        positions(old, new, x.type, align_corners, half_pixel_centers) for old, new in zip(x.shape[1:3], size.values)
    )
    return to_elements(interpolate(x, rows, columns), out)


def positions(old: int, new: int, kind: str, align_corners: bool, half_pixel_centers: bool) -> list[float]:
    """Where each output index falls in the input."""
    distance, steps = (old - 1, new - 1) if align_corners and new > 1 else (old, new)
    offset = 0.5 if half_pixel_centers else 0
    if kind in ("int8", "int16"):
        step = (distance * UNIT + steps // 2) // steps
        return [math.floor((index + offset) * step) / UNIT - offset for index in range(new)]
    rounded = precision(kind)
    return [rounded(rounded((index + offset) * rounded(distance / steps)) - offset) for index in range(new)]


def interpolate(x: Tensor, rows: list[float], columns: list[float]) -> Tensor:
    """The weighted sum of the four pixels around each position. Past the edge, the edge stands in."""
    batches, height, width, channels = x.shape
    rounded = precision(x.type)
    pixels = x.rows()
    values: list[float] = []
    for batch, row, column in product(range(batches), rows, columns):
        sums = [0.0] * channels
        for (across, along_row), (down, along_column) in product(
            neighbours(column, width, rounded), neighbours(row, height, rounded)
        ):
            pixel = pixels[(batch * height + down) * width + across]
            sums = [
                rounded(sum_ + rounded(rounded(value * along_column) * along_row)) for sum_, value in zip(sums, pixel)
            ]
        values += sums
    return x.like([batches, len(rows), len(columns), channels], values)


def to_elements(sums: Tensor, out: Tensor) -> Tensor:
    values: list[Any] = sums.values
    if out.type == "uint8":
        values = [int(f32(value + 0.5)) for value in values]
    elif not out.is_float:
        values = [requantize_real(round(value * UNIT**2), UNIT**-2) for value in values]
    return out.like(sums.shape, values)


def neighbours(position: float, size: int, rounded: Callable[[float], float]) -> list[tuple[int, float]]:
    """The index on either side, each with its weight."""
    low, high = (min(max(index, 0), size - 1) for index in (math.floor(position), math.ceil(position)))
    fraction = rounded(position - low)
    return [(low, rounded(1 - fraction)), (high, fraction)]


def precision(kind: str) -> Callable[[float], float]:
    return f32 if kind == "uint8" else float
