"""The fixed-point functions and the tables, held against the real functions that they stand for."""

import math
import random

import pytest

from opgold.reference.fixed_functions import exp_of_negative, fixed, inverse_sqrt, log_of_sum, reciprocal
from opgold.reference.lookup_table import look_up
from opgold.reference.tensor import Quant, Tensor


def integers(least_bits: int, most_bits: int) -> list[int]:
    """Each power of two, its neighbours, and some numbers between."""
    rng = random.Random(0)
    return [
        number
        for bits in range(least_bits, most_bits)
        for number in (2**bits, 2**bits + 1, 2 ** (bits + 1) - 1, *(rng.randint(2**bits, 2 << bits) for _ in range(9)))
    ]


def quantized(kind: str, scale: float, zero_point: int, codes: list[int]) -> Tensor:
    return Tensor(kind, (len(codes),), codes, Quant((scale,), (zero_point,)))


def test_exp_follows_the_curve() -> None:
    for x in [0, *integers(0, 31)]:
        assert exp_of_negative(-x) / 2**31 == pytest.approx(math.exp(-x / 2**26), abs=3e-7)


@pytest.mark.parametrize("integer_bits", [12, 31])
def test_reciprocal_follows_the_curve_past_32_bits_too(integer_bits: int) -> None:
    for x in integers(0, 36):
        fraction, exponent = reciprocal(x, integer_bits)
        assert math.ldexp(fraction, -31 - exponent) == pytest.approx(2 ** (31 - integer_bits) / x, rel=1e-8)


def test_inverse_sqrt_follows_the_curve() -> None:
    for x in integers(0, 31):
        mantissa, shift = inverse_sqrt(x)
        assert math.ldexp(mantissa, shift - 31) == pytest.approx(x**-0.5, rel=2e-6)


def test_inverse_sqrt_takes_zero_for_one() -> None:
    assert inverse_sqrt(0) == inverse_sqrt(1)


def test_log_follows_the_curve_past_32_bits_too() -> None:
    for x in integers(19, 36):
        assert log_of_sum(x) / 2**26 == pytest.approx(math.log(x / fixed(1, 12)), abs=3e-6)


def test_byte_table_rounds_halves_away_from_zero_and_saturates() -> None:
    x = quantized("int8", 0.5, 10, [7, 13, -128, 127])
    assert look_up(lambda real: real, x, quantized("int8", 1, -100, [])).values == [-102, -98, -128, -41]
    assert look_up(lambda real: real * math.inf, x, quantized("int8", 1, 0, [])).values == [-128, 127, -128, 127]


def test_int16_table_shares_a_chords_sag_between_its_ends_and_middle() -> None:
    # Each chord of this parabola sags by 16 steps.
    codes = list(range(-1024, 1024))
    results = look_up(lambda real: real * real, quantized("int16", 1, 0, codes), quantized("int16", 256, 0, [])).values
    errors = [result - (code - 0.5) ** 2 / 256 for code, result in zip(codes, results)]
    assert min(errors) == pytest.approx(-8, abs=1.5)
    assert max(errors) == pytest.approx(8, abs=1.5)
