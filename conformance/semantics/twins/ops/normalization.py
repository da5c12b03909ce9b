"""SOFTMAX, LOG_SOFTMAX and L2_NORMALIZATION, which work on each row along the last axis."""

from collections.abc import Callable
from functools import cache

import numpy as np

from opgold.reference.fixed_functions import exp_of_negative, inverse_sqrt, log_of_sum
from opgold.reference.neural import l2_normalization as defined_l2
from opgold.reference.neural import softmax as defined
from opgold.reference.tensor import Tensor
from opgold.spec.tensor import Array

from ..chunks import in_chunks
from ..dense import Dense, finished
from ..fixed_point import Multipliers, high_product, reciprocal, requantize, shift_right
from ..registry import require, twin
from ..settling import ERROR_PER_TERM, LIBM_ERROR, settled
from ..tables import tabulated


def _of_floats(
    close: Callable[[Array, float], tuple[Array, Array]], definition: Callable[[Tensor], Tensor], x: Dense, out: Dense
) -> Dense:
    """`close` is given rows and the relative error of a sum over one, and returns results and their errors."""

    def of_rows(part: Array) -> Array:
        rows = part.astype(np.float64)
        values, error = close(rows, x.shape[-1] * ERROR_PER_TERM + LIBM_ERROR)
        return settled(values, error, out, lambda doubt: definition(x.listed(rows[doubt])).values, by_rows=True)

    return out.holding(in_chunks(of_rows, x.array.reshape(-1, x.shape[-1])).reshape(x.shape))


def _of_codes(steps: Callable[[Array], Array], x: Dense, out: Dense) -> Dense:
    require(x.rank and x.array.itemsize <= 2)
    return out.holding(in_chunks(lambda rows: finished(steps(rows.astype(np.int64)), out), x.array))


def _below_peak(rows: Array) -> Array:
    return np.asarray(rows - rows.max(-1, keepdims=True))


def _sums_of(powers: Array) -> Array:
    return np.asarray(shift_right(powers, defined.SUM_INTEGER_BITS).sum(-1, keepdims=True))


@twin("SOFTMAX")
def softmax(x: Dense, *, beta: float, out: Dense) -> Dense:
    def close(rows: Array, relative: float) -> tuple[Array, Array]:
        powers = np.exp(beta * _below_peak(rows))
        shares = powers / powers.sum(-1, keepdims=True)
        return shares, shares * relative

    if x.is_float:
        require(0 <= beta < np.inf)
        return _of_floats(close, lambda rows: defined.softmax(rows, beta=beta, out=out), x, out)
    if x.type == "int16":
        require(out.type == "int16" and not out.zero_point)
        power_of = cache(defined.int16_powers(x.scale * beta))
    else:
        exponent = defined.exponents(beta * x.scale)
        power_of = cache(lambda gap: exp_of_negative(exponent(gap)))

    def steps(rows: Array) -> Array:
        powers = tabulated(power_of, _below_peak(rows))
        if x.type == "int16":
            fractions, octaves = np.moveaxis(tabulated(defined.int16_reciprocal, powers.sum(-1, keepdims=True)), -1, 0)
            return shift_right(powers * fractions, octaves)
        fractions, octaves = reciprocal(_sums_of(powers), defined.SUM_INTEGER_BITS)
        return shift_right(high_product(powers, fractions), 31 + octaves - (16 if out.type == "int16" else 8))

    return _of_codes(steps, x, out)


@twin("LOG_SOFTMAX")
def log_softmax(x: Dense, *, out: Dense) -> Dense:
    def close(rows: Array, relative: float) -> tuple[Array, Array]:
        gaps = _below_peak(rows)
        logs = gaps - np.log(np.exp(gaps).sum(-1, keepdims=True))
        return logs, relative + np.abs(logs) * LIBM_ERROR

    if x.is_float:
        return _of_floats(close, lambda rows: defined.log_softmax(rows, out=out), x, out)
    exponent, power_of = cache(defined.exponents(x.scale)), cache(exp_of_negative)

    def steps(rows: Array) -> Array:
        gaps = _below_peak(rows)
        powers = tabulated(lambda gap: power_of(exponent(gap)), gaps)
        return shift_right(tabulated(exponent, gaps) - tabulated(log_of_sum, _sums_of(powers)), 22)

    return _of_codes(steps, x, out)


@twin("L2_NORMALIZATION")
def l2_normalization(x: Dense, *, out: Dense) -> Dense:
    def close(rows: Array, relative: float) -> tuple[Array, Array]:
        units = rows / np.maximum(np.sqrt(np.square(rows).sum(-1, keepdims=True)), defined_l2.LEAST_NORM)
        return units, np.abs(units) * relative

    def steps(rows: Array) -> Array:
        centred = rows - x.zero_point
        mantissas, shifts = np.moveaxis(tabulated(inverse_sqrt, np.square(centred).sum(-1, keepdims=True)), -1, 0)
        if x.type == "uint8":
            return requantize(128 * centred, Multipliers(mantissas, shifts))
        return requantize(centred, Multipliers(mantissas, shifts + 7))

    if x.is_float:
        return _of_floats(close, lambda rows: defined_l2.l2_normalization(rows, out=out), x, out)
    return _of_codes(steps, x, out)
