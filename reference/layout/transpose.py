"""TRANSPOSE."""

from ..registry import op
from ..tensor import Tensor
from ..walk import from_start, permute


@op("TRANSPOSE")
def transpose(x: Tensor, perm: Tensor) -> Tensor:
    """Axis i of the output is axis perm[i] of x."""
    return permute(x, [from_start(axis, x.rank) for axis in perm.values])
