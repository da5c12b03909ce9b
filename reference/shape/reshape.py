"""RESHAPE, SQUEEZE and EXPAND_DIMS: the same elements under another shape."""

import math

from ..registry import op
from ..tensor import Tensor
from ..walk import from_start


@op("RESHAPE")
def reshape(x: Tensor, shape: Tensor | None = None, *, new_shape: list[int]) -> Tensor:
    """A dim of -1 is whatever the others leave."""
    dims = requested_dims(shape, new_shape)
    known = math.prod(dim for dim in dims if dim != -1)
    return x.like([x.size // known if dim == -1 else dim for dim in dims], x.values)


def requested_dims(shape: Tensor | None, new_shape: list[int]) -> list[int]:
    """A shape operand that is a vector overrules the option. In the option, old converters wrote [0] for a scalar."""
    if shape and shape.rank == 1:
        return shape.values
    return [] if new_shape == [0] else new_shape


@op("SQUEEZE")
def squeeze(x: Tensor, *, squeeze_dims: list[int]) -> Tensor:
    """Drops the listed axes; with none listed, every axis of length 1."""
    dropped = {from_start(axis, x.rank) for axis in squeeze_dims} or range(x.rank)
    return x.like([dim for axis, dim in enumerate(x.shape) if dim != 1 or axis not in dropped], x.values)


@op("EXPAND_DIMS")
def expand_dims(x: Tensor, axis: Tensor) -> Tensor:
    """`axis` names the new axis among those of the output."""
    at = from_start(axis.item, x.rank + 1)
    return x.like((*x.shape[:at], 1, *x.shape[at:]), x.values)
