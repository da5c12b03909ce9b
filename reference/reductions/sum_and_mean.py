"""SUM and MEAN."""

import math
from typing import Any

from ..fixed_point import Multiplier, multiplier_of, requantize
from ..numbers import divide_towards_zero, saturate, sum_in_order
from ..registry import op
from ..tensor import Tensor
from .folds import total
from .reduce import axis_set, reduce


@op("SUM")
def reduce_sum(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    if x.quant and not x.is_float:
        return _scaled_sum(x, axis, keep_dims, out, multiplier_of(x.scale / out.scale))
    return reduce(lambda group: total(group, x.type), x, axis, keep_dims, out)


@op("MEAN")
def mean(x: Tensor, axis: Tensor, *, keep_dims: bool, out: Tensor) -> Tensor:
    count = math.prod(x.shape[index] for index in axis_set(x, axis))
    if x.is_float:
        return reduce(lambda group: sum_in_order(group) / count if count else math.nan, x, axis, keep_dims, out)
    if x.quant:
        return _scaled_sum(x, axis, keep_dims, out, divided(multiplier_of(x.scale / out.scale), count or 1))
    return reduce(lambda group: divide_towards_zero(sum(group), count or 1), x, axis, keep_dims, out)


def _scaled_sum(x: Tensor, axis: Tensor, keep_dims: bool, out: Tensor, multiplier: Multiplier) -> Tensor:
    def combine(codes: list[Any]) -> int:
        steps = sum(codes) - x.zero_point * len(codes)
        return saturate(requantize(steps, multiplier) + out.zero_point, out.type)

    return reduce(combine, x, axis, keep_dims, out)


def divided(multiplier: Multiplier, count: int) -> Multiplier:
    """The shift takes the count's power of two, as far as a shift of -31 allows. The mantissa takes the rest."""
    bits = min(count.bit_length() - 1, 31 + multiplier.shift)
    return Multiplier((multiplier.mantissa << bits) // count, multiplier.shift - bits)
