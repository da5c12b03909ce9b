"""FILL and ZEROS_LIKE."""

import math

from ..registry import op
from ..tensor import Tensor


@op("FILL")
def fill(dims: Tensor, value: Tensor) -> Tensor:
    return value.like(dims.values, [value.item] * math.prod(dims.values))


@op("ZEROS_LIKE")
def zeros_like(x: Tensor) -> Tensor:
    return x.with_values([x.zero] * x.size)
