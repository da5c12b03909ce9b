"""WHERE."""

from ..registry import op
from ..tensor import Tensor
from ..walk import indices


@op("WHERE")
def where(condition: Tensor, *, out: Tensor) -> Tensor:
    """The coordinates of each element that is not zero, in row-major order. NaN is not zero."""
    found = [index for index, value in zip(indices(condition.shape), condition.values) if value != 0]
    return out.like([len(found), condition.rank], [coordinate for index in found for coordinate in index])
