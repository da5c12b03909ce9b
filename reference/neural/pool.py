"""AVERAGE_POOL_2D, MAX_POOL_2D and L2_POOL_2D. Padding is no part of a window."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from ..activation import activate
from ..numbers import round_away, sum_in_order
from ..registry import op
from ..tensor import Tensor
from .window import axes_of, windows


def pool(reduce: Callable[[Sequence[Any]], Any], x: Tensor, *, out: Tensor, **options: Any) -> Tensor:
    axes = axes_of(x.shape[1:3], [options["filter_height"], options["filter_width"]], **options)
    pixels = x.rows()
    values: list[Any] = []
    for window in windows(x.shape, [axis.taps() for axis in axes]):
        values += map(reduce, zip(*(pixels[index] for index in window if index is not None)))
    shape = [x.shape[0], *(axis.positions for axis in axes), x.shape[3]]
    return out.like(shape, activate(values, options["fused_activation_function"], out))


@op("AVERAGE_POOL_2D")
def average_pool_2d(x: Tensor, **options: Any) -> Tensor:
    """Codes are averaged as they stand, zero point included, and a half goes away from code 0."""
    if x.is_float:
        return pool(lambda window: sum_in_order(window) / len(window), x, **options)
    return pool(lambda window: round_away(sum(window) / len(window)), x, **options)


@op("MAX_POOL_2D")
def max_pool_2d(x: Tensor, **options: Any) -> Tensor:
    return pool(max, x, **options)


@op("L2_POOL_2D")
def l2_pool_2d(x: Tensor, **options: Any) -> Tensor:
    """The root of the mean square."""
    return pool(lambda window: math.sqrt(sum_in_order(value * value for value in window) / len(window)), x, **options)
