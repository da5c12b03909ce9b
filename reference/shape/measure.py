"""SHAPE and RANK."""

from ..registry import op
from ..tensor import Tensor


@op("SHAPE")
def shape_of(x: Tensor, *, out: Tensor) -> Tensor:
    return out.like([x.rank], x.shape)


@op("RANK")
def rank_of(x: Tensor, *, out: Tensor) -> Tensor:
    return out.like([], [x.rank])
