"""exp, log, 1/x, 1/√x and the sigmoids in 32-bit fixed point, rounded at the same steps as TFLite's integer kernels.

Qm.n is an integer that stands for itself / 2ⁿ, with m + n = 31. `high_product` of a Qa and a Qb number has a + b
integer bits.
"""

import math
from functools import reduce

from .fixed_point import INT32_MAX, Multiplier, high_product, shift_right
from .numbers import saturate


def fixed(real: float, integer_bits: int = 0) -> int:
    """The nearest number with that many integer bits. In Q0.31, 1 becomes the number just below."""
    return min(round(math.ldexp(real, 31 - integer_bits)), INT32_MAX)


def _product(*factors: int) -> int:
    return reduce(high_product, factors)


def _shift_left(value: int, bits: int) -> int:
    return saturate(value << bits, "int32")


def _mean(a: int, b: int) -> int:
    return shift_right(a + b, 1)


_EXP_OF_MINUS_AN_EIGHTH = fixed(math.exp(-1 / 8))
_THIRD = fixed(1 / 3)
_EXP_OF_QUARTERS = [fixed(math.exp(-(1 << bit) / 4)) for bit in range(7)]


def exp_of_negative(x: int, integer_bits: int = 5) -> int:
    """eˣ in Q0.31, for x ≤ 0 with that many integer bits, five at most.

    x is a whole number of quarters plus a rest in [−¼, 0). The rest goes through Taylor's series around −⅛, to the
    fourth power, and each bit of the quarters contributes a constant factor.
    """
    if x == 0:
        return INT32_MAX
    quarters, rest = divmod(x, 1 << 29 - integer_bits)
    t = (rest << integer_bits) - (1 << 28)
    square = high_product(t, t)
    cube_and_fourth = high_product(square, t) + shift_right(high_product(square, square), 2)
    series = t + shift_right(square + high_product(cube_and_fourth, _THIRD), 1)
    of_rest = _EXP_OF_MINUS_AN_EIGHTH + high_product(_EXP_OF_MINUS_AN_EIGHTH, series)
    return _product(of_rest, *(factor for bit, factor in enumerate(_EXP_OF_QUARTERS) if ~quarters >> bit & 1))


def _two_over_one_plus(x: int) -> int:
    """In Q2.29, for x in [0, 1) in Q0.31: three Newton steps from the best straight line."""
    half = _mean(x, INT32_MAX)
    inverse = fixed(48 / 17, 2) + high_product(half, fixed(-32 / 17, 2))
    for _ in range(3):
        shortfall = fixed(1, 2) - high_product(half, inverse)
        inverse += _shift_left(high_product(inverse, shortfall), 2)
    return inverse


def _one_over_one_plus(x: int) -> int:
    return _shift_left(_two_over_one_plus(x), 1)


def fixed_logistic(x: int) -> int:
    """From Q4.27 to Q0.31."""
    upper = _one_over_one_plus(exp_of_negative(-abs(x), 4))
    return upper if x > 0 else INT32_MAX - upper if x else 1 << 30


def fixed_tanh(x: int) -> int:
    """From Q4.27 to Q0.31. One integer bit more doubles the argument."""
    size = _shift_left(_two_over_one_plus(exp_of_negative(-abs(x), 5)) - fixed(1, 2), 2)
    return size if x > 0 else -size if x else 0


def reciprocal(x: int, integer_bits: int = 31) -> tuple[int, int]:
    """(fraction, exponent) with 1/x = fraction / 2^(31 + exponent), for x > 0 with that many integer bits."""
    length = x.bit_length()
    return _one_over_one_plus((x << 32 >> length) - (1 << 31)), integer_bits + length - 32


def inverse_sqrt(x: int) -> Multiplier:
    """1/√x for an integer x, where 0 counts as 1. The mantissa may be below 2³⁰."""
    if x <= 1:
        return Multiplier(INT32_MAX, 0)
    # Powers of four come out of the root exactly. They bring x into [2²⁷, 2²⁹), which is read as [¼, 1) in Q3.28.
    fours = (x.bit_length() - 28) // 2
    scaled = x >> 2 * fours if fours > 0 else x << -2 * fours
    half = shift_right(scaled >> 1, 1)
    root = fixed(1, 3)
    for _ in range(5):
        cube = _shift_left(_product(root, root, root), 6)
        root = _shift_left(high_product(fixed(1.5, 3), root) - high_product(half, cube), 3)
    mantissa, shift = high_product(root, fixed(math.sqrt(0.5))), -11 - fours
    return Multiplier(mantissa << max(shift, 0), min(shift, 0))


def log_of_sum(x: int) -> int:
    """ln x in Q5.26, for x ≥ 1 in Q12.19.

    x is r · 2ᵏ with r in [√½, 1) and k a multiple of ½. Then ln x = (k − ¼) ln 2 + ln(r / c), where c = 2^−¼ is the
    middle of r's range, and a rational function of r − c gives the last term.
    """
    root_half, centre = fixed(math.sqrt(0.5)), fixed(2**-0.25)
    past_32_bits = max(x.bit_length() - 31, 0)
    x >>= past_32_bits
    length, reduced_length = x.bit_length(), high_product(x, root_half).bit_length()
    # Of the two candidates, the one that is out of range saturates, and so loses.
    r = min(_shift_left(high_product(x << 31 - length, root_half), 1), _shift_left(x, 31 - reduced_length))
    octaves = fixed(max(length - 19.75, reduced_length - 19.25) + past_32_bits, 6)

    middle, gap = _mean(r, centre), 2 * (r - centre)
    square = high_product(gap, gap)
    root = 2**0.25
    numerator = high_product(gap, r) + _product(gap, square, fixed(root * 11 / 240))
    curve = fixed(2 / root - root) + gap + high_product(square, fixed(root / 20))
    denominator_past_one = high_product(middle, curve) + high_product(gap, fixed(root / 4))
    of_rest = high_product(shift_right(numerator, 6), _one_over_one_plus(denominator_past_one))
    return _shift_left(high_product(octaves, fixed(math.log(2))) + of_rest, 1)
