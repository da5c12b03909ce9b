"""What x86-64 and Arm make of the integer arithmetic that C++ leaves undefined."""

from opgold.reference.fixed_point import Multiplier, high_product, requantize, shift_right
from opgold.reference.numbers import limits, round_away, wrap


def shift_right_unchecked(value: int, bits: int) -> int:
    """A rounding shift by any count. Past 31, or below 0, whatever is not negative is rounded up."""
    bits %= 64
    return shift_right(value, bits) if bits < 32 else (value >> bits - 32) + (value >= 0)


def shift_right_in_sse(value: int, bits: int) -> int:
    """Vectorized for x86-64, a negative count leaves only the sign."""
    return shift_right(value, bits) if bits >= 0 else (value >> 31) + (value >= 0)


def shift_right_in_neon(value: int, bits: int) -> int:
    """Vectorized for Arm, a negative count shifts to the left."""
    return shift_right(value, bits) if bits >= 0 else wrap(value << -bits, "int32")


def requantize_wrapping(value: int, multiplier: Multiplier) -> int:
    """The left shift that goes with a multiplier of 1 or more loses the bits past 32."""
    if multiplier.shift <= 0:
        return requantize(value, multiplier)
    return high_product(wrap(value * wrap(1 << multiplier.shift % 32, "int32"), "int32"), multiplier.mantissa)


def int32_on_x86(real: float) -> int:
    """Whatever does not fit, of either sign, becomes the least integer."""
    low, high = limits("int32")
    return round_away(real) if low <= real <= high else low


def int32_on_arm(real: float) -> int:
    low, high = limits("int32")
    return round_away(min(max(real, low), high))
