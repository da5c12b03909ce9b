"""AVERAGE_POOL_2D, MAX_POOL_2D and L2_POOL_2D."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opgold.reference.activation import activation_range
from opgold.reference.neural.window import axes_of
from opgold.spec.tensor import Array

from ..dense import Dense, clamped
from ..extremes import extremes
from ..fixed_point import round_away
from ..registry import require, twin
from ..settling import finished_sums
from ..windows import windows


@twin("AVERAGE_POOL_2D")
def average_pool_2d(x: Dense, *, out: Dense, **options: Any) -> Dense:
    if x.is_float:
        return _of_means(lambda means: means, x.numbers(), out, options)
    means = _windows(x.numbers(), options).sum((4, 5)) / _counts(x.shape, options)
    return out.holding(_activated(round_away(means).astype(np.int64), out, options))


@twin("MAX_POOL_2D")
def max_pool_2d(x: Dense, *, out: Dense, **options: Any) -> Dense:
    padding = -np.inf if x.is_float else np.iinfo(x.array.dtype).min
    return out.holding(_activated(extremes(np.maximum, _windows(x.array, options, padding), 4), out, options))


@twin("L2_POOL_2D")
def l2_pool_2d(x: Dense, *, out: Dense, **options: Any) -> Dense:
    require(x.is_float)
    return _of_means(np.sqrt, np.square(x.numbers()), out, options)


def _of_means(function: Callable[[Array], Array], terms: Array, out: Dense, options: dict[str, Any]) -> Dense:
    def finish(sums: Array, counts: Array) -> Array:
        return _activated(function(sums / counts), out, options)

    return out.holding(finished_sums(_windows(terms, options), 4, finish, out, _counts(terms.shape, options)))


def _windows(x: Array, options: dict[str, Any], fill: Any = 0) -> Array:
    return windows(x, axes_of(x.shape[1:3], [options["filter_height"], options["filter_width"]], **options), fill)


def _counts(shape: tuple[int, ...], options: dict[str, Any]) -> Array:
    """How many taps of each window are inside the input."""
    return np.asarray(_windows(np.ones((1, *shape[1:3], 1)), options).sum((4, 5)))


def _activated(values: Array, out: Dense, options: dict[str, Any]) -> Array:
    return clamped(values, *activation_range(options["fused_activation_function"], out))
