"""BROADCAST_ARGS and BROADCAST_TO."""

from .. import walk
from ..registry import op
from ..tensor import Tensor


@op("BROADCAST_ARGS")
def broadcast_args(first: Tensor, second: Tensor) -> Tensor:
    dims = walk.broadcast_shape(first.values, second.values)
    return first.like([len(dims)], dims)


@op("BROADCAST_TO")
def broadcast_to(x: Tensor, shape: Tensor) -> Tensor:
    return walk.broadcast_to(x, shape.values)
