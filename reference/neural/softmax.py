"""SOFTMAX and LOG_SOFTMAX, along the last axis. Their quantized outputs have fixed scales and zero points."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

from ..fixed_functions import exp_of_negative, log_of_sum, reciprocal
from ..fixed_point import high_product, is_micro, multiplier_of, requantize, shift_right
from ..lookup_table import interpolated
from ..numbers import f32, saturate, sum_in_order
from ..registry import op
from ..rows import by_rows
from ..tensor import Tensor

SUM_INTEGER_BITS = 12
_EXP_TABLE_REACH = 10

_exp_table = interpolated(math.exp, -_EXP_TABLE_REACH, 0, out_span=2, rounded=float)
_reciprocal_table = interpolated(lambda x: 1 / (1 + x), 0, 1, out_span=2, rounded=float)
# TFLite Micro fills them in float32, from the scales of a step.
_MICRO_SPAN = f32(f32(32767 * f32(2 / 65535)) + f32(32768 * f32(2 / 65535)))
_micro_exp_table = interpolated(math.exp, f32(-65535 * f32(_EXP_TABLE_REACH / 65535)), 0, _MICRO_SPAN)
_micro_reciprocal_table = interpolated(lambda x: 1 / f32(1 + x), 0, f32(65535 * f32(1 / 65535)), _MICRO_SPAN)


def below_peak(row: list[Any]) -> list[Any]:
    """Subtracting the greatest element changes neither op's result, and keeps exp from overflowing."""
    peak = max(row)
    return [value - peak for value in row]


def real_softmax(row: list[float], beta: float) -> list[float]:
    powers = [math.exp(beta * gap) for gap in below_peak(row)]
    total = sum_in_order(powers)
    return [power / total for power in powers]


def real_log_softmax(row: list[float]) -> list[float]:
    gaps = below_peak(row)
    log_total = math.log(sum_in_order(map(math.exp, gaps)))
    return [gap - log_total for gap in gaps]


def exponents(scale: float) -> Callable[[int], int]:
    """From a gap between 8-bit codes to its real value in Q5.26, which ends at −32."""
    mantissa, shift = multiplier_of(scale * (1 << 26))
    return lambda gap: max(high_product(gap << shift, mantissa), -(1 << 31))


def sum_of(powers: list[int]) -> int:
    """Q0.31 terms, each rounded to the sum's Q12.19."""
    return sum(shift_right(power, SUM_INTEGER_BITS) for power in powers)


def _softmax_of_bytes(x: Tensor, beta: float, out: Tensor) -> Tensor:
    exponent = exponents(beta * x.scale)
    power_of = cache(lambda gap: exp_of_negative(exponent(gap)))
    output_bits = 16 if out.type == "int16" else 8

    def of_row(row: list[int]) -> list[int]:
        powers = list(map(power_of, below_peak(row)))
        fraction, octaves = reciprocal(sum_of(powers), SUM_INTEGER_BITS)
        steps = (shift_right(high_product(power, fraction), 31 + octaves - output_bits) for power in powers)
        return [saturate(out.zero_point + step, out.type) for step in steps]

    return by_rows(of_row, x, out)


def int16_powers(scale: float) -> Callable[[int], int]:
    """From a gap between 16-bit codes to its exponential in Q0.15."""
    to_table = multiplier_of(scale / (_EXP_TABLE_REACH / 65535))
    table = _micro_exp_table if is_micro() else _exp_table
    return lambda gap: table(max(32767 + requantize(gap, to_table), -32768))


def int16_reciprocal(total: int) -> tuple[int, int]:
    """(fraction, octaves) with 1 / total = fraction / 2^(15 + octaves)."""
    octaves = total.bit_length() - 1
    # The total is (1 + x) · 2^octaves, and the table takes x, spread over all of int16.
    past_one = shift_right(total << 16, octaves) - 65536
    table = _micro_reciprocal_table if is_micro() else _reciprocal_table
    return table(min(past_one - 32768, 32767)), octaves


def _softmax_of_int16(x: Tensor, beta: float, out: Tensor) -> Tensor:
    power_of = cache(int16_powers(x.scale * beta))

    def of_row(row: list[int]) -> list[int]:
        powers = list(map(power_of, below_peak(row)))
        fraction, octaves = int16_reciprocal(sum(powers))
        return [saturate(shift_right(power * fraction, octaves), "int16") for power in powers]

    return by_rows(of_row, x, out)


@op("SOFTMAX")
def softmax(x: Tensor, *, beta: float, out: Tensor) -> Tensor:
    """exp(beta × x), divided by its sum over the row."""
    if x.is_float:
        return by_rows(lambda row: real_softmax(row, beta), x, out)
    return _softmax_of_int16(x, beta, out) if x.type == "int16" else _softmax_of_bytes(x, beta, out)


@op("LOG_SOFTMAX")
def log_softmax(x: Tensor, *, out: Tensor) -> Tensor:
    """x, less the logarithm of the sum of exp(x) over the row."""
    if x.is_float:
        return by_rows(real_log_softmax, x, out)
    exponent = cache(exponents(x.scale))
    power_of = cache(exp_of_negative)

    def of_row(row: list[int]) -> list[int]:
        gaps = list(map(exponent, below_peak(row)))
        log_total = log_of_sum(sum_of(list(map(power_of, gaps))))
        # From 26 fraction bits to the output's 4.
        return [saturate(out.zero_point + shift_right(gap - log_total, 22), out.type) for gap in gaps]

    return by_rows(of_row, x, out)
