"""SOFTMAX, LOG_SOFTMAX and L2_NORMALIZATION, which work on each row along the last axis."""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from opgold.reference.fixed_functions import exp_of_negative, inverse_sqrt, log_of_sum
from opgold.reference.neural import softmax as defined
from opgold.reference.neural.l2_normalization import LEAST_NORM
from opgold.spec.tensor import Array

from ..chunks import in_chunks
from ..dense import Dense, finished
from ..fixed_point import Multipliers, high_product, reciprocal, requantize, shift_right
from ..registry import require, twin
from ..settling import ERROR_PER_TERM, LIBM_ERROR, from_libm, settled, sums_in_order
from ..tables import tabulated


class _Steps(NamedTuple):
    """The steps of a formula in which numpy and the reference may differ."""

    exp: Callable[[Array], Array]
    log: Callable[[Array], Array]
    sum: Callable[[Array], Array]


_QUICK = _Steps(np.exp, np.log, lambda rows: rows.sum(1, keepdims=True))
_EXACT = _Steps(partial(from_libm, math.exp), partial(from_libm, math.log), lambda rows: sums_in_order(rows)[:, None])


def _of_floats(formula: Callable[[Array, _Steps], Array], x: Dense, out: Dense, least_size: float = 0) -> Dense:
    """A result is off by the relative error of its row's sum, times its own size or `least_size`."""
    relative = x.shape[-1] * ERROR_PER_TERM + 2 * LIBM_ERROR

    def of_rows(part: Array) -> Array:
        rows = part.astype(np.float64)
        close = formula(rows, _QUICK)
        error = np.maximum(np.abs(close), least_size) * relative
        return settled(close, error, out, lambda doubt: formula(rows[doubt], _EXACT), by_rows=True)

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
    def formula(rows: Array, by: _Steps) -> Array:
        powers = by.exp(beta * _below_peak(rows))
        return np.asarray(powers / by.sum(powers))

    if x.is_float:
        require(0 <= beta < np.inf)
        return _of_floats(formula, x, out)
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
    def formula(rows: Array, by: _Steps) -> Array:
        gaps = _below_peak(rows)
        return np.asarray(gaps - by.log(by.sum(by.exp(gaps))))

    if x.is_float:
        return _of_floats(formula, x, out, least_size=1)
    exponent, power_of = cache(defined.exponents(x.scale)), cache(exp_of_negative)

    def steps(rows: Array) -> Array:
        gaps = _below_peak(rows)
        powers = tabulated(lambda gap: power_of(exponent(gap)), gaps)
        return shift_right(tabulated(exponent, gaps) - tabulated(log_of_sum, _sums_of(powers)), 22)

    return _of_codes(steps, x, out)


@twin("L2_NORMALIZATION")
def l2_normalization(x: Dense, *, out: Dense) -> Dense:
    def steps(rows: Array) -> Array:
        centred = rows - x.zero_point
        mantissas, shifts = np.moveaxis(tabulated(inverse_sqrt, np.square(centred).sum(-1, keepdims=True)), -1, 0)
        if x.type == "uint8":
            return requantize(128 * centred, Multipliers(mantissas, shifts))
        return requantize(centred, Multipliers(mantissas, shifts + 7))

    if x.is_float:
        reals = x.numbers()
        norms = np.sqrt(sums_in_order(reals * reals, x.rank - 1))
        return out.holding(reals / np.maximum(norms, LEAST_NORM)[..., None])
    return _of_codes(steps, x, out)
