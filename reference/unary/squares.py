"""SQUARE, SQRT and COMPLEX_ABS."""

import math

from ..lookup_table import map_codes
from ..numbers import f32, limits
from ..registry import op
from ..tensor import Tensor


@op("SQUARE")
def square(x: Tensor) -> Tensor:
    return x.with_values(value * value for value in x.values)


def root(value: float) -> float:
    return math.nan if value < 0 else math.sqrt(value)


@op("SQRT")
def sqrt(x: Tensor, *, out: Tensor) -> Tensor:
    """TFLite takes a code's root in float32, and drops the fraction of a step instead of rounding it."""
    if x.is_float:
        return out.like(x.shape, map(root, x.values))

    def root_of(code: int) -> int:
        steps = f32(f32(root(f32(x.scale * (code - x.zero_point)))) / out.scale)
        return int(min(steps, limits(out.type)[1] - out.zero_point)) + out.zero_point

    return map_codes(root_of, x, out)


@op("COMPLEX_ABS")
def complex_abs(x: Tensor, *, out: Tensor) -> Tensor:
    return out.like(x.shape, [math.hypot(value.real, value.imag) for value in x.values])
