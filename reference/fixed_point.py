"""Multiplying an integer by a real number with integers alone. docs/requantization.md explains it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal, NamedTuple, TypeAlias

from .numbers import f32, round_away

Rounding: TypeAlias = Literal["double", "single", "float", "truncate"]

INT32_MAX = (1 << 31) - 1

_rounding: ContextVar[Rounding] = ContextVar("rounding", default="double")
_micro: ContextVar[bool] = ContextVar("micro", default=False)


class Multiplier(NamedTuple):
    """mantissa × 2^(shift − 31), with the mantissa's magnitude in [2³⁰, 2³¹), or zero."""

    mantissa: int
    shift: int


@contextmanager
def rounding(scheme: Rounding) -> Iterator[None]:
    """Makes `requantize` round another way: TFLite's single-rounding build, or a scheme that other kernels use."""
    token = _rounding.set(scheme)
    try:
        yield
    finally:
        _rounding.reset(token)


def current_rounding() -> Rounding:
    return _rounding.get()


@contextmanager
def as_micro() -> Iterator[None]:
    """Gives the bits of TFLite Micro's reference kernels. They round twice too, but some ops take other steps."""
    token = _micro.set(True)
    try:
        yield
    finally:
        _micro.reset(token)


def is_micro() -> bool:
    return _micro.get()


def multiplier_of(real: float) -> Multiplier:
    fraction, shift = math.frexp(real)
    mantissa = round_away(fraction * (1 << 31))
    if mantissa == 1 << 31:
        mantissa, shift = mantissa // 2, shift + 1
    return Multiplier(mantissa, shift) if shift >= -31 else Multiplier(0, 0)


def high_product(a: int, b: int) -> int:
    """a × b / 2³¹, halves upwards: the product of two Q0.31 numbers."""
    return min((a * b + (1 << 30)) >> 31, INT32_MAX)


def shift_right(value: int, bits: int) -> int:
    """value / 2^bits, halves away from zero."""
    magnitude = (abs(value) + (1 << bits >> 1)) >> bits
    return magnitude if value >= 0 else -magnitude


def requantize(value: int, multiplier: Multiplier) -> int:
    """A 32-bit accumulator times the multiplier."""
    mantissa, shift = multiplier
    scheme = _rounding.get()
    if scheme == "double":
        return shift_right(high_product(value << max(shift, 0), mantissa), max(-shift, 0))
    if scheme == "single":
        return (value * mantissa + (1 << 30 - shift)) >> 31 - shift
    if scheme == "float":
        return round(f32(f32(value) * f32(math.ldexp(mantissa, shift - 31))))
    return value * mantissa >> 31 - shift


def requantize_wide(value: int, multiplier: Multiplier) -> int:
    """A 64-bit accumulator times the multiplier, whose mantissa is cut to 16 bits so that the product fits."""
    if _rounding.get() in ("float", "truncate"):
        return requantize(value, multiplier)
    short = min((multiplier.mantissa + (1 << 15)) >> 16, 0x7FFF)
    return (value * short + (1 << 14 - multiplier.shift)) >> 15 - multiplier.shift


def requantize_real(value: int, real: float) -> int:
    """value × real, halves away from zero: for the kernels that round once where TFLite's others round twice."""
    if _rounding.get() == "double":
        return round_away(value * real)
    return requantize(value, multiplier_of(real))
