"""ABS, NEG and SIGN."""

import math
from collections.abc import Callable
from operator import neg
from typing import Any

from ..fixed_point import multiplier_of, requantize
from ..numbers import saturate, wrap
from ..registry import op
from ..tensor import Tensor


def change_signs(function: Callable[[Any], Any], x: Tensor, out: Tensor) -> Tensor:
    """A function that keeps magnitudes. It commutes with scaling, so it can work on distances from the zero point."""
    if x.is_float:
        return out.like(x.shape, map(function, x.values))
    if not x.quant:
        return out.like(x.shape, [wrap(function(value), out.type) for value in x.values])
    multiplier, zero_in, zero_out = multiplier_of(x.scale / out.scale), x.zero_point, out.zero_point
    steps = [requantize(function(code - zero_in), multiplier) for code in x.values]
    return out.like(x.shape, [saturate(step + zero_out, out.type) for step in steps])


@op("ABS")
def absolute(x: Tensor, *, out: Tensor) -> Tensor:
    return change_signs(abs, x, out)


@op("NEG")
def negate(x: Tensor, *, out: Tensor) -> Tensor:
    return change_signs(neg, x, out)


@op("SIGN")
def sign(x: Tensor) -> Tensor:
    return x.with_values(value if math.isnan(value) else (value > 0) - (value < 0) for value in x.values)
