"""Where sums and products of groups of elements leave their type, and how far rounding can carry them."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from ..operand import Operand
from ..types import TYPES
from . import function


@function
def sum_can_overflow(groups: Iterable[Sequence[Any]], x: Operand) -> bool:
    """Whether some order of adding a group's finite elements leaves x's type, rounding included."""
    for group in groups:
        finite = [value for value in group if value and math.isfinite(value)]
        for same_sign in ([value for value in finite if value > 0], [value for value in finite if value < 0]):
            growth = 1 + (len(same_sign) - 1) * TYPES[x.type].epsilon if x.is_float else 1
            if not x.low <= sum(same_sign) * growth <= x.high:
                return True
    return False


@function
def product_can_overflow(groups: Iterable[Sequence[Any]], x: Operand) -> bool:
    """Whether an integer product leaves x's type, or some order of multiplying floats leaves the normal range."""
    leaves = _leaves_normal_range if x.is_float else _leaves_integer_range
    return any(leaves(group, x) for group in groups)


def _leaves_integer_range(group: Sequence[int], x: Operand) -> bool:
    if 0 in group:
        return False
    return sum(abs(value) > 1 for value in group) > x.bits or not x.low <= math.prod(group) <= x.high


def _leaves_normal_range(group: Sequence[float], x: Operand) -> bool:
    sizes = [abs(value) for value in group if value and math.isfinite(value)]
    growth = 1 + len(sizes) * TYPES[x.type].epsilon
    largest, smallest = math.prod(size for size in sizes if size > 1), math.prod(size for size in sizes if size < 1)
    return len(sizes) > 1 and (largest * growth > x.high or smallest < TYPES[x.type].tiny * growth)


@function
def running_product_peak(groups: Iterable[Sequence[int]], zero_point: int, root: float) -> float:
    """The greatest magnitude that a quantized product reaches when it is scaled by `root` once per factor."""
    peak = 0.0
    for first, *others in filter(None, groups):
        running = float(abs(first - zero_point))
        for code in others:
            running *= abs(code - zero_point) * root
            peak = max(peak, running)
        peak = max(peak, running * root)
    return peak


@function
def running_product_drift(groups: Iterable[Sequence[int]], zero_point: int, root: float) -> float:
    """How many output steps the roundings of that running product can add up to, before the last one."""
    worst = 0.0
    for group in groups:
        drift = 0.0
        for code in group[1:]:
            drift = drift * abs(code - zero_point) * root + 0.5
        worst = max(worst, drift * root)
    return worst


@function
def zeros_tie_for_first(groups: Iterable[Sequence[Any]], sign: int) -> bool:
    """Whether both zeros are the greatest (sign 1) or least (sign -1) elements of some group."""
    return any(
        len({math.copysign(1, value) for value in group if value == 0}) == 2 and all(v * sign <= 0 for v in group)
        for group in groups
    )
