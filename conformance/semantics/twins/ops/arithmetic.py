"""ADD, SUB, MUL, DIV, SQUARED_DIFFERENCE, PRELU and ADD_N. IEEE 754 gives numpy and Python the same float64 steps."""

import math
from collections.abc import Callable
from functools import partial, reduce

import numpy as np

from opgold.reference.binary.add_sub import only_shifts
from opgold.reference.fixed_point import multiplier_of
from opgold.spec.tensor import Array

from ..chunks import in_chunks
from ..dense import Dense, finished, peak
from ..fixed_point import (
    Multipliers,
    bit_length,
    divide_towards_zero,
    high_product,
    reciprocal,
    requantize,
    shift_right,
)
from ..registry import require, twin


def _pairwise(steps: Callable[[Dense, Dense], Array], x: Dense, y: Dense, out: Dense, activation: str) -> Dense:
    """`steps` gives the result as it is before the output's zero point and clamp."""
    require(x.is_float == y.is_float == out.is_float and not (out.is_float and out.quant))
    return out.holding(
        in_chunks(lambda a, b: finished(steps(x.holding(a), y.holding(b)), out, activation), x.array, y.array)
    )


def _on_common_scale(x: Dense, y: Dense, extra_bits: int) -> tuple[Array, Array, float]:
    coarse = 2 * max(x.scale, y.scale)
    left, right = (requantize(t.centred() << extra_bits, multiplier_of(t.scale / coarse)) for t in (x, y))
    return left, right, coarse / (1 << extra_bits)


def _add_or_sub(
    operation: np.ufunc, x: Dense, y: Dense, *, fused_activation_function: str, pot_scale_int16: bool, out: Dense
) -> Dense:
    def shifted(operand: Dense) -> Array:
        bits = round(math.log2(out.scale / operand.scale))
        require(abs(bits) < 32)
        return shift_right(operand.numbers(), bits) if bits > 0 else operand.numbers() << -bits

    def steps(x: Dense, y: Dense) -> Array:
        if not out.quant:
            return np.asarray(operation(x.numbers(), y.numbers()))
        if pot_scale_int16 and only_shifts(x, y, out):
            return np.asarray(operation(shifted(x), shifted(y)))
        left, right, step = _on_common_scale(x, y, extra_bits=15 if out.type == "int16" else 20)
        return requantize(operation(left, right), multiplier_of(step / out.scale))

    return _pairwise(steps, x, y, out, fused_activation_function)


twin("ADD")(partial(_add_or_sub, np.add))
twin("SUB")(partial(_add_or_sub, np.subtract))


@twin("MUL")
def mul(x: Dense, y: Dense, *, fused_activation_function: str, out: Dense) -> Dense:
    def steps(x: Dense, y: Dense) -> Array:
        if out.quant and out.type == x.type:
            return requantize(x.centred() * y.centred(), multiplier_of(x.scale * y.scale / out.scale))
        product = np.asarray(x.numbers() * y.numbers())
        if out.quant:
            return shift_right((product + (1 << 14)) >> 15, 8)
        return product if out.is_float else product.astype(out.type)

    return _pairwise(steps, x, y, out, fused_activation_function)


@twin("DIV")
def div(x: Dense, y: Dense, *, fused_activation_function: str, out: Dense) -> Dense:
    def steps(x: Dense, y: Dense) -> Array:
        if out.is_float:
            return np.asarray(x.numbers() / y.numbers())
        if not out.quant:
            return divide_towards_zero(x.numbers(), y.numbers())
        divisors = y.centred()
        require(divisors.all())
        dividends = x.centred() * np.sign(divisors)
        fractions, exponents = reciprocal(np.abs(divisors))
        spare_bits = 31 - bit_length(np.maximum(dividends, ~dividends))
        mantissa, shift = multiplier_of(x.scale / (y.scale * out.scale))
        quotients = high_product(dividends << spare_bits, fractions)
        return requantize(quotients, Multipliers(mantissa, np.where(dividends, shift - exponents - spare_bits, 0)))

    return _pairwise(steps, x, y, out, fused_activation_function)


@twin("SQUARED_DIFFERENCE")
def squared_difference(x: Dense, y: Dense, *, out: Dense) -> Dense:
    def steps(x: Dense, y: Dense) -> Array:
        left, right, step = _on_common_scale(x, y, extra_bits=7)
        return requantize(np.square(left - right), multiplier_of(step * step / out.scale))

    if out.quant:
        return _pairwise(steps, x, y, out, "NONE")
    gaps = x.numbers() - y.numbers()
    require(out.is_float or peak(gaps) <= 1 << 31)
    return out.holding(gaps * gaps)


@twin("PRELU")
def prelu(x: Dense, alpha: Dense, *, out: Dense) -> Dense:
    def steps(x: Dense, alpha: Dense) -> Array:
        values = x.centred()
        kept, sloped = values, values * alpha.centred()
        if out.quant:
            kept = requantize(kept, multiplier_of(x.scale / out.scale))
            sloped = requantize(sloped, multiplier_of(x.scale * alpha.scale / out.scale))
        return np.where(values >= 0, kept, sloped)

    require(out.quant or (out.is_float and not x.quant and not alpha.quant))
    return _pairwise(steps, x, alpha, out, "NONE")


@twin("ADD_N")
def add_n(*terms: Dense, out: Dense) -> Dense:
    return out.holding(reduce(np.add, map(Dense.numbers, terms)))
