"""ONE_HOT."""

import math

from ..registry import op
from ..tensor import Tensor
from ..walk import from_start


@op("ONE_HOT")
def one_hot(indices: Tensor, depth: Tensor, on_value: Tensor, off_value: Tensor, *, axis: int) -> Tensor:
    """output[outer, level, inner] is on where indices[outer, inner] = level. An index out of range matches no level."""
    axis = from_start(axis, indices.rank + 1)
    outer, inner = indices.shape[:axis], indices.shape[axis:]
    runs = indices.like([math.prod(outer), math.prod(inner)], indices.values).rows()
    on, off = on_value.item, off_value.item
    values = [on if index == level else off for run in runs for level in range(depth.item) for index in run]
    return on_value.like((*outer, depth.item, *inner), values)
