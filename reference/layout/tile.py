"""TILE."""

from ..registry import op
from ..tensor import Tensor
from ..walk import take


@op("TILE")
def tile(x: Tensor, multiples: Tensor) -> Tensor:
    return take(x, [list(range(dim)) * times for dim, times in zip(x.shape, multiples.values, strict=True)])
