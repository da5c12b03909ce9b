"""FAKE_QUANT."""

import math
from collections.abc import Callable
from typing import NamedTuple

from ..numbers import f32, round_away
from ..registry import op
from ..tensor import Tensor


class Grid(NamedTuple):
    """The multiples of `step` from `first` × step to `last` × step."""

    step: float
    first: int
    last: int


def grid_for(least: float, greatest: float, num_bits: int, narrow_range: bool) -> Grid:
    """As wide as the range, and moved so that zero is on it.

    The arithmetic is float32's. That decides where zero goes in a symmetric range, which puts it between two codes.
    """
    bottom, top = int(narrow_range), (1 << num_bits) - 1
    step = f32(f32(greatest - least) / (top - bottom))
    zero_point = min(max(round_away(f32(bottom - f32(least / step))), bottom), top)
    return Grid(step, bottom - zero_point, top - zero_point)


def half_up(steps: float) -> int:
    return math.floor(steps + 0.5)


def snap(x: Tensor, grid: Grid, rounded: Callable[[float], int] = half_up) -> Tensor:
    step, first, last = grid
    return x.with_values(step * rounded(min(last, max(first, real / step))) for real in x.values)


@op("FAKE_QUANT")
def fake_quant(x: Tensor, *, min: float, max: float, num_bits: int, narrow_range: bool) -> Tensor:
    """Quantizes and dequantizes again: each element goes to the nearest point of the grid."""
    return snap(x, grid_for(f32(min), f32(max), num_bits, narrow_range))
