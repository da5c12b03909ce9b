"""Where a nearest-neighbour resize depends on the arithmetic that finds its source pixels."""

import math
from collections.abc import Callable

from . import function
from .basic import f32


def _ratio(old: int, new: int, align_corners: bool) -> tuple[int, int]:
    return (old - 1, new - 1) if align_corners and new > 1 else (old, new)


def _exact_sources(old: int, new: int, align_corners: bool, half_pixel: bool) -> list[int]:
    top, bottom = _ratio(old, new, align_corners)
    doubled = ((2 * index + half_pixel) * top + align_corners * bottom for index in range(new))
    return [min(place // (2 * bottom), old - 1) for place in doubled]


@function
def nearest_pixel_is_close_call(old: int, new: int, align_corners: bool, half_pixel: bool) -> bool:
    """Whether a ratio rounded to float32 or float64 picks another pixel than exact arithmetic does."""
    top, bottom = _ratio(old, new, align_corners)

    def sources(rounded: Callable[[float], float]) -> list[int]:
        ratio = rounded(top / bottom)
        places = (rounded((index + half_pixel / 2) * ratio) for index in range(new))
        return [min(math.floor(place + align_corners / 2), old - 1) for place in places]

    return not sources(f32) == sources(float) == _exact_sources(old, new, align_corners, half_pixel)


@function
def fixed_point_ratio_drifts(old: int, new: int) -> bool:
    """Whether a ratio just above the true one, with 16 fractional bits, picks another pixel than it."""
    ratio = (old << 16) // new + 1
    return [min(index * ratio >> 16, old - 1) for index in range(new)] != _exact_sources(old, new, False, False)
