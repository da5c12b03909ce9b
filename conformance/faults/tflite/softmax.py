"""What TFLite's reference kernels compute for a quantized SOFTMAX and LOG_SOFTMAX."""

import math
from dataclasses import replace
from functools import cache

from opgold.reference.fixed_functions import exp_of_negative, fixed, log_of_sum, reciprocal
from opgold.reference.fixed_point import high_product, shift_right
from opgold.reference.neural.softmax import SUM_INTEGER_BITS, below_peak, exponents, log_softmax, softmax, sum_of
from opgold.reference.numbers import f32, limits, saturate, wrap
from opgold.reference.rows import by_rows
from opgold.reference.tensor import Quant, Tensor

from ..fault import ARBITRARY, crashes, instead

_power_of = cache(exp_of_negative)


@instead("SOFTMAX")
def sum_wraps_or_aborts(x: Tensor, *, beta: float, out: Tensor) -> Tensor:
    exponent = exponents(beta * x.scale)

    def of_row(row: list[int]) -> list[int]:
        powers = [_power_of(exponent(gap)) for gap in below_peak(row)]
        fraction, octaves = reciprocal(wrap(sum_of(powers), "uint32"), SUM_INTEGER_BITS)
        shift = 31 + octaves - (16 if out.type == "int16" else 8)
        crashes(not 0 <= shift <= 31)
        return [saturate(out.zero_point + shift_right(high_product(p, fraction), shift), out.type) for p in powers]

    return by_rows(of_row, x, out)


@instead("SOFTMAX")
def beta_times_scale_in_float32(x: Tensor, *, beta: float, out: Tensor) -> Tensor:
    return softmax(replace(x, quant=Quant((f32(beta * x.scale),), (x.zero_point,))), beta=1, out=out)


@instead("LOG_SOFTMAX")
def least_code_past_the_cut_off(x: Tensor, *, out: Tensor) -> Tensor:
    cut_off = math.floor(31 / 2 ** math.frexp(x.scale)[1])
    gaps = by_rows(below_peak, x, x).values
    codes = log_softmax(x, out=out).values
    return out.like(x.shape, (limits(out.type)[0] if -gap > cut_off else code for gap, code in zip(gaps, codes)))


@instead("LOG_SOFTMAX")
def log_of_a_wrapped_sum(x: Tensor, *, out: Tensor) -> Tensor:
    exponent = exponents(x.scale)

    def of_row(row: list[int]) -> list[int]:
        gaps = list(map(exponent, below_peak(row)))
        total = wrap(sum_of(list(map(_power_of, gaps))), "int32")
        if total < fixed(1, SUM_INTEGER_BITS):
            # The logarithm's routine is defined from 1 upwards.
            return [ARBITRARY] * len(row)
        logarithm = log_of_sum(total)
        return [saturate(out.zero_point + shift_right(gap - logarithm, 22), out.type) for gap in gaps]

    return by_rows(of_row, x, out)
