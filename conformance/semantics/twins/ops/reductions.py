"""SUM, MEAN, the REDUCE ops, ARG_MAX and ARG_MIN."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from opgold.reference.fixed_point import Multiplier, multiplier_of
from opgold.reference.reductions.reduce import axis_set
from opgold.reference.reductions.sum_and_mean import divided
from opgold.spec.tensor import Array

from ..dense import Dense, finished, peak
from ..extremes import extremes
from ..fixed_point import divide_towards_zero, requantize, requantize_wide
from ..registry import require, twin
from ..settling import sums_in_order


def _reduce(combine: Callable[[Dense], Array], x: Dense, axis: Dense, keep_dims: bool, out: Dense) -> Dense:
    """`combine` is given a row for each group."""
    axes = axis_set(x, axis)
    order = [index for index in range(x.rank) if index not in axes] + sorted(axes)
    rows = x.array.transpose(order).reshape(-1, math.prod(x.shape[index] for index in axes))
    shape = [1 if index in axes else dim for index, dim in enumerate(x.shape) if keep_dims or index not in axes]
    return out.holding(combine(x.holding(rows)).reshape(shape))


def _scaled_sums(rows: Dense, multiplier: Multiplier, out: Dense) -> Array:
    steps = rows.array.sum(1, np.int64) - rows.zero_point * rows.shape[1]
    return finished(requantize(steps, multiplier), out)


@twin("SUM")
def reduce_sum(x: Dense, axis: Dense, *, keep_dims: bool, out: Dense) -> Dense:
    def combine(rows: Dense) -> Array:
        if x.is_float:
            return sums_in_order(rows.array)
        if x.quant:
            return _scaled_sums(rows, multiplier_of(x.scale / out.scale), out)
        return np.asarray(rows.array.sum(1, rows.array.dtype))

    return _reduce(combine, x, axis, keep_dims, out)


@twin("MEAN")
def mean(x: Dense, axis: Dense, *, keep_dims: bool, out: Dense) -> Dense:
    def combine(rows: Dense) -> Array:
        count = rows.shape[1]
        if x.is_float:
            return sums_in_order(rows.array) / count
        if x.quant:
            return _scaled_sums(rows, divided(multiplier_of(x.scale / out.scale), count), out)
        return divide_towards_zero(rows.numbers().sum(1), count)

    return _reduce(combine, x, axis, keep_dims, out)


@twin("REDUCE_PROD")
def reduce_prod(x: Dense, axis: Dense, *, keep_dims: bool, out: Dense) -> Dense:
    def combine(rows: Dense) -> Array:
        if x.is_float:
            # Unlike `prod`, a running product has one order.
            return np.asarray(np.multiply.accumulate(rows.numbers(), 1)[:, -1])
        if not x.quant:
            return np.asarray(rows.array.prod(1, rows.array.dtype))
        # A step for each factor is only quick across many rows.
        require(rows.shape[0] >= 8 or rows.shape[1] <= 8)
        root = multiplier_of(x.scale / out.scale ** (1 / rows.shape[1]))
        running, *factors = rows.centred().T
        for factor in factors:
            require(peak(running) < 1 << 45)
            running = requantize_wide(running * factor, root)
        return finished(requantize_wide(running, root), out)

    return _reduce(combine, x, axis, keep_dims, out)


def _picked(pick: np.ufunc, x: Dense, axis: Dense, *, keep_dims: bool) -> Dense:
    return _reduce(lambda rows: extremes(pick, rows.array, 1), x, axis, keep_dims, x)


twin("REDUCE_MAX")(partial(_picked, np.maximum))
twin("REDUCE_MIN")(partial(_picked, np.minimum))
twin("REDUCE_ANY")(partial(_picked, np.logical_or))
twin("REDUCE_ALL")(partial(_picked, np.logical_and))


@twin("ARG_MAX")
def arg_max(x: Dense, axis: Dense, *, out: Dense) -> Dense:
    return out.holding(x.array.argmax(axis.item))


@twin("ARG_MIN")
def arg_min(x: Dense, axis: Dense, *, out: Dense) -> Dense:
    return out.holding(x.array.argmin(axis.item))
