"""GATHER_ND, SCATTER_ND and SPARSE_TO_DENSE: ops that address a tensor by rows of coordinates."""

import math
from collections.abc import Sequence
from operator import add, mul, or_

from ..registry import op
from ..tensor import Tensor
from ..walk import strides


def starts(coordinates: Sequence[Sequence[int]], shape: Sequence[int]) -> list[int]:
    """The flat position at which each row of leading coordinates begins."""
    steps = strides(shape)
    return [sum(map(mul, row, steps)) for row in coordinates]


@op("GATHER_ND")
def gather_nd(params: Tensor, indices: Tensor) -> Tensor:
    """output[position] = params[indices[position]], where each row of indices names an element or a slice."""
    slice_shape = params.shape[indices.shape[-1] :]
    width = math.prod(slice_shape)
    values = [value for at in starts(indices.rows(), params.shape) for value in params.values[at : at + width]]
    return params.like(indices.shape[:-1] + slice_shape, values)


@op("SCATTER_ND")
def scatter_nd(indices: Tensor, updates: Tensor, shape: Tensor) -> Tensor:
    """Zeros, with output[indices[position]] += updates[position]. The sum of booleans is their `or`."""
    combine = or_ if updates.type == "bool" else add
    width = math.prod(shape.values[indices.shape[-1] :])
    values = [updates.zero] * math.prod(shape.values)
    for row, at in enumerate(starts(indices.rows(), shape.values)):
        values[at : at + width] = map(combine, values[at : at + width], updates.values[row * width : (row + 1) * width])
    return updates.like(shape.values, values)


@op("SPARSE_TO_DENSE")
def sparse_to_dense(indices: Tensor, output_shape: Tensor, values: Tensor, default_value: Tensor) -> Tensor:
    """The default everywhere but at the indices. A scalar value serves them all."""
    coordinates = indices.rows() if indices.rank == 2 else [[index] for index in indices.values]
    dense = [default_value.item] * math.prod(output_shape.values)
    for row, at in enumerate(starts(coordinates, output_shape.values)):
        dense[at] = values.values[row if values.rank else 0]
    return values.like(output_shape.values, dense)
