"""DENSIFY."""

from ..registry import op
from ..tensor import Tensor


@op("DENSIFY")
def densify(x: Tensor) -> Tensor:
    """A case holds a sparse tensor whole. Its storage only says which elements go into the model."""
    return x
