"""BUCKETIZE."""

from bisect import bisect_right

from ..registry import op
from ..tensor import Tensor


@op("BUCKETIZE")
def bucketize(x: Tensor, *, boundaries: list[float], out: Tensor) -> Tensor:
    """How many boundaries are at or below each element."""
    return out.like(x.shape, [bisect_right(boundaries, value) for value in x.values])
