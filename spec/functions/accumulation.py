"""Where sums and products of groups of elements leave their type, and how far rounding can carry them."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..elements import Elements, floats_of
from ..operand import Operand
from ..tensor import Array
from ..types import TYPES
from . import function

_MARGIN = 1 + 1e-6
"""More than the rounding of a float64 sum or product of a tensor's elements, in any order."""


def _suspects(groups: Iterable[Sequence[Any]], suspect: Callable[[Array], Array]) -> Iterable[Sequence[Any]]:
    """The groups worth a closer look. `suspect` takes a row for each, with 0 for what is not finite."""
    import numpy as np

    if not isinstance(groups, Elements):
        return groups
    table = floats_of(groups)
    with np.errstate(all="ignore"):
        return map(groups.__getitem__, np.flatnonzero(suspect(np.where(np.isfinite(table), table, 0))))


@function
def sum_can_overflow(groups: Iterable[Sequence[Any]], x: Operand) -> bool:
    """Whether some order of adding a group's finite elements leaves x's type, rounding included."""

    def near_a_limit(table: Array) -> Array:
        def reach(side: Array) -> Array:
            sums: Array = (table * side).sum(1) * (1 + side.sum(1) * TYPES[x.type].epsilon) * _MARGIN
            return sums

        return (reach(table > 0) > float(x.high)) | (reach(table < 0) < float(x.low))

    for group in _suspects(groups, near_a_limit):
        finite = [value for value in group if value and math.isfinite(value)]
        for same_sign in ([value for value in finite if value > 0], [value for value in finite if value < 0]):
            growth = 1 + (len(same_sign) - 1) * TYPES[x.type].epsilon if x.is_float else 1
            if not x.low <= sum(same_sign) * growth <= x.high:
                return True
    return False


@function
def product_can_overflow(groups: Iterable[Sequence[Any]], x: Operand) -> bool:
    """Whether an integer product leaves x's type, or some order of multiplying floats leaves the normal range."""

    def near_a_limit(table: Array) -> Array:
        sizes, element = abs(table), TYPES[x.type]
        growth = (1 + (sizes > 0).sum(1) * element.epsilon) * _MARGIN
        large: Array = sizes.prod(1, where=sizes > 1) * growth > float(x.high)
        small: Array = sizes.prod(1, where=(sizes > 0) & (sizes < 1)) < element.tiny * growth
        return large | small if x.is_float else large & sizes.all(1)

    leaves = _leaves_normal_range if x.is_float else _leaves_integer_range
    return any(leaves(group, x) for group in _suspects(groups, near_a_limit))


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
def running_product_peak(groups: Elements, zero_point: int, root: float) -> float:
    """The greatest magnitude that a quantized product reaches when it is scaled by `root` once per factor."""
    import numpy as np

    factors = abs(floats_of(groups) - zero_point)
    factors[:, 1:] *= root
    with np.errstate(all="ignore"):
        running = np.multiply.accumulate(factors, 1)
        reached = np.concatenate([running[:, 1:], running[:, -1:] * root], 1)
    return float(np.fmax.reduce(reached, None, initial=0))


@function
def running_product_drift(groups: Elements, zero_point: int, root: float) -> float:
    """How many output steps the roundings of that running product can add up to, before the last one."""
    import numpy as np

    drift = np.zeros(len(groups))
    with np.errstate(all="ignore"):
        for factors in abs(floats_of(groups) - zero_point).T[1:]:
            drift = drift * factors * root + 0.5
        return float(np.fmax.reduce(drift * root, initial=0))


@function
def zeros_tie_for_first(groups: Iterable[Sequence[Any]], sign: int) -> bool:
    """Whether both zeros are the greatest (sign 1) or least (sign -1) elements of some group."""
    import numpy as np

    def has_both_zeros_on_top(table: Array) -> Array:
        zeros, negative = table == 0, np.signbit(table)
        return np.asarray((zeros & negative).any(1) & (zeros & ~negative).any(1) & (table * sign <= 0).all(1))

    return any(
        len({math.copysign(1, value) for value in group if value == 0}) == 2 and all(v * sign <= 0 for v in group)
        for group in _suspects(groups, has_both_zeros_on_top)
    )
