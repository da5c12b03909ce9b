"""AVERAGE_POOL_2D, MAX_POOL_2D and L2_POOL_2D."""

from typing import Any

import numpy as np

from opgold.reference.activation import activation_range
from opgold.reference.neural.window import axes_of
from opgold.spec.tensor import Array

from ..dense import Dense, clamped
from ..extremes import extremes
from ..fixed_point import round_away
from ..registry import require, twin
from ..settling import sums_in_order
from ..windows import windows


@twin("AVERAGE_POOL_2D")
def average_pool_2d(x: Dense, *, out: Dense, **options: Any) -> Dense:
    require(x.is_float or x.array.itemsize <= 2)
    means = _means(x.array, options)
    return out.holding(_activated(means if x.is_float else round_away(means).astype(np.int64), out, options))


@twin("MAX_POOL_2D")
def max_pool_2d(x: Dense, *, out: Dense, **options: Any) -> Dense:
    padding = -np.inf if x.is_float else np.iinfo(x.array.dtype).min
    return out.holding(_activated(extremes(np.maximum, _windows(x.array, options, padding), 4), out, options))


@twin("L2_POOL_2D")
def l2_pool_2d(x: Dense, *, out: Dense, **options: Any) -> Dense:
    require(x.is_float)
    return out.holding(_activated(np.sqrt(_means(np.square(x.numbers()), options)), out, options))


def _means(terms: Array, options: dict[str, Any]) -> Array:
    """Padding adds nothing to a window's sum, nor to its count."""
    counts = _windows(np.ones((1, *terms.shape[1:3], 1)), options).sum((4, 5))
    return np.asarray(sums_in_order(_windows(terms, options), 4) / counts)


def _windows(x: Array, options: dict[str, Any], fill: Any = 0) -> Array:
    return windows(x, axes_of(x.shape[1:3], [options["filter_height"], options["filter_width"]], **options), fill)


def _activated(values: Array, out: Dense, options: dict[str, Any]) -> Array:
    return clamped(values, *activation_range(options["fused_activation_function"], out))
