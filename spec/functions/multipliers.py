"""Where the precision in which a multiplier was worked out decides a code."""

import math
from collections.abc import Iterable

from . import function
from .folds import set_


def _rescaled(steps: Iterable[int], real: float) -> list[int]:
    """By TFLite's 31-bit mantissa and its two roundings."""
    fraction, shift = math.frexp(real)
    mantissa, left, right = math.floor(fraction * 2**31 + 0.5), max(shift, 0), max(-shift, 0)
    products = (((step << left) * mantissa + 2**30) >> 31 for step in steps)
    return [(abs(product) + (1 << right >> 1)) >> right for product in products]


@function
def multipliers_round_apart(steps: Iterable[int], first: float, second: float) -> bool:
    """Whether two versions of one non-negative multiplier take any of these integers to different results."""
    distinct = set_(steps)
    return first != second and _rescaled(distinct, first) != _rescaled(distinct, second)
