"""The logistic function and tanh in 16-bit fixed point, rounded at the same steps as TFLite's integer LSTM.

Both give Q0.15. The methods are those of `fixed_functions`, at half the width.
"""

import math
from functools import lru_cache, reduce

from ..fixed_point import shift_right
from ..numbers import saturate

ONE = 32767
"""The nearest that Q0.15 has."""
_ONE_IN_Q2 = 1 << 13


def _fixed(real: float, integer_bits: int = 0) -> int:
    return round(math.ldexp(real, 15 - integer_bits))


def _times(a: int, b: int) -> int:
    return min((a * b + (1 << 14)) >> 15, ONE)


def _exp_of_minus(size: int, integer_bits: int) -> int:
    """For a size above 0: a series on the last quarter, times a constant for each bit of the whole quarters."""
    if size > 32 << 15 - integer_bits:
        return 0
    quarters, rest = divmod(-size, 1 << 13 - integer_bits)
    t = (rest << integer_bits) - _fixed(1 / 8)
    square = _times(t, t)
    cube_and_fourth = _times(square, t) + shift_right(_times(square, square), 2)
    series = t + shift_right(square + _times(cube_and_fourth, _fixed(1 / 3)), 1)
    centre = _fixed(math.exp(-1 / 8))
    factors = (_fixed(math.exp(-(1 << bit) / 4)) for bit in range(7) if ~quarters >> bit & 1)
    return reduce(_times, factors, min(centre + _times(centre, series), ONE))


def _two_over_one_plus(x: int) -> int:
    """In Q2.13, by three Newton steps."""
    half = shift_right(x + ONE, 1)
    inverse = _fixed(48 / 17, 2) + _times(half, _fixed(-32 / 17, 2))
    for _ in range(3):
        inverse += saturate(_times(inverse, _ONE_IN_Q2 - _times(half, inverse)) << 2, "int16")
    return inverse


@lru_cache(1 << 16)
def logistic(x: int) -> int:
    """Of a Q3.12 number."""
    if x == 0:
        return 1 << 14
    upper = min(_two_over_one_plus(_exp_of_minus(abs(x), 3)) << 1, ONE)
    return upper if x > 0 else ONE - upper


@lru_cache(1 << 16)
def tanh(x: int, integer_bits: int = 3) -> int:
    if x == 0:
        return 0
    size = min((_two_over_one_plus(_exp_of_minus(abs(x), integer_bits + 1)) - _ONE_IN_Q2) << 2, ONE)
    return size if x > 0 else -size
