"""The reference's fixed-point arithmetic on int64 arrays."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from opgold.reference import fixed_point as scalar
from opgold.reference.fixed_functions import fixed
from opgold.reference.fixed_point import INT32_MAX, Multiplier, current_rounding
from opgold.spec.tensor import Array

from .dense import peak
from .registry import require


class Multipliers(NamedTuple):
    """Mantissas and shifts that broadcast against the values."""

    mantissa: Any
    shift: Any


def multipliers_of(reals: Sequence[float]) -> Multipliers:
    fractions, shifts = np.frexp(reals)
    require(np.isfinite(fractions).all())
    mantissas = round_away(fractions * (1 << 31)).astype(np.int64)
    carries = mantissas == 1 << 31
    shifts = shifts.astype(np.int64) + carries
    kept = shifts >= -31
    return Multipliers((mantissas >> carries) * kept, shifts * kept)


def high_product(a: Array, b: Any) -> Array:
    return np.asarray(np.minimum((a * b + (1 << 30)) >> 31, INT32_MAX))


def shift_right(values: Array, bits: Any) -> Array:
    # One less before the shift sends a negative half away from zero.
    return np.asarray((values + (1 << bits >> 1) - ((values < 0) & (bits > 0))) >> bits)


def round_away(values: Array) -> Array:
    """The result is still of floats."""
    whole = np.trunc(values)
    return np.asarray(whole + np.trunc(2 * (values - whole)))


def divide_towards_zero(dividends: Array, divisors: Any) -> Array:
    require(np.all(divisors))
    return np.asarray(np.abs(dividends) // np.abs(divisors) * np.sign(dividends) * np.sign(divisors))


def f32(values: Any) -> Array:
    return np.asarray(values, np.float32).astype(np.float64)


def requantize(values: Array, multiplier: Multiplier | Multipliers) -> Array:
    mantissa, shift = multiplier
    least, greatest = _extent(shift)
    scheme, bits = current_rounding(), (max(peak(values), 1) << max(greatest, 0)).bit_length()
    if least >= -31 and scheme == "double" and bits <= 31:
        raised = values << np.maximum(shift, 0) if greatest > 0 else values
        return shift_right((raised * mantissa + (1 << 30)) >> 31, np.maximum(-shift, 0))
    if scheme == "float" and bits <= 53:
        factor = np.ldexp(np.asarray(mantissa, np.float64), shift - 31)
        return np.asarray(np.rint(f32(f32(values) * f32(factor))), np.int64)
    if least >= -31 and greatest <= 15 and scheme in ("single", "truncate") and bits <= 45:
        # The mantissa is applied in two halves, so that a wide value's product fits.
        low = values * (mantissa & 0xFFFF) + (1 << 30 - shift if scheme == "single" else 0)
        return np.asarray((values * (mantissa >> 16) + (low >> 16)) >> 15 - shift)
    return _one_by_one(scalar.requantize, values, multiplier)


def requantize_wide(values: Array, multiplier: Multiplier | Multipliers) -> Array:
    mantissa, shift = multiplier
    if current_rounding() in ("float", "truncate"):
        return requantize(values, multiplier)
    if _extent(shift)[1] > 14 or peak(values) >> 47:
        return _one_by_one(scalar.requantize_wide, values, multiplier)
    short = np.minimum((mantissa + (1 << 15)) >> 16, 0x7FFF)
    return np.asarray((values * short + (1 << 14 - shift)) >> 15 - shift)


def real_requantizer(reals: Sequence[float]) -> Callable[[Array], Array]:
    """The reference's `requantize_real`, with a factor for each channel."""
    if current_rounding() == "double":
        factors = np.array(reals)
        return lambda values: round_away(np.clip(values * factors, -(2.0**62), 2.0**62)).astype(np.int64)
    multipliers = multipliers_of(reals)
    return lambda values: requantize(values, multipliers)


def bit_length(values: Array) -> Array:
    return np.asarray(np.frexp(values)[1], np.int64)


def reciprocal(x: Array, integer_bits: int = 31) -> tuple[Array, Array]:
    require(x.min() > 0 and x.max() < 1 << 53)

    def shift_left(values: Array, bits: int) -> Array:
        return np.asarray(np.clip(values << bits, -INT32_MAX - 1, INT32_MAX))

    length = bit_length(x)
    normalized = x << np.maximum(32 - length, 0) >> np.maximum(length - 32, 0)
    half = shift_right(normalized - 1, 1)
    inverse = fixed(48 / 17, 2) + high_product(half, fixed(-32 / 17, 2))
    for _ in range(3):
        inverse = inverse + shift_left(high_product(inverse, fixed(1, 2) - high_product(half, inverse)), 2)
    return shift_left(inverse, 1), integer_bits + length - 32


def _extent(shift: Any) -> tuple[int, int]:
    return (shift, shift) if isinstance(shift, int) else (int(shift.min()), int(shift.max()))


def _one_by_one(
    function: Callable[[int, Multiplier], int], values: Array, multiplier: Multiplier | Multipliers
) -> Array:
    """For steps that outgrow int64."""
    each = np.frompyfunc(lambda value, mantissa, shift: function(value, Multiplier(mantissa, shift)), 3, 1)
    return np.asarray(each(values, *multiplier), np.int64)
