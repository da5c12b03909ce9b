"""RANGE."""

import math

from ..numbers import f32
from ..registry import op
from ..tensor import Tensor


@op("RANGE")
def range_(start: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    """start, start + delta, ... up to but without limit. Floats are counted in float32, as TFLite counts them."""
    if start.is_float:
        count = math.ceil(f32(f32(limit.item - start.item) / delta.item))
    else:
        count = len(range(start.item, limit.item, delta.item))
    return progression(start, delta.item, count)


def progression(start: Tensor, delta: float, count: int) -> Tensor:
    return start.like([count], [start.item + step * delta if step else start.item for step in range(count)])
