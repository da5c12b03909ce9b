"""GATHER."""

import math

from ..registry import op
from ..tensor import Tensor
from ..walk import from_start


@op("GATHER")
def gather(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    """output[batch, outer, position, inner] = params[batch, outer, indices[batch, position], inner]"""
    axis, batch_dims = from_start(axis, params.rank), from_start(batch_dims, indices.rank)
    batches, outers = math.prod(params.shape[:batch_dims]), math.prod(params.shape[batch_dims:axis])
    positions, inner = math.prod(indices.shape[batch_dims:]), math.prod(params.shape[axis + 1 :])
    values = []
    for batch in range(batches):
        for outer in range(outers):
            for index in indices.values[batch * positions : (batch + 1) * positions]:
                start = ((batch * outers + outer) * params.shape[axis] + index) * inner
                values += params.values[start : start + inner]
    return params.like(params.shape[:axis] + indices.shape[batch_dims:] + params.shape[axis + 1 :], values)
