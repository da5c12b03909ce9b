"""Faults of BUCKETIZE."""

import math
from bisect import bisect_left

from opgold.reference.indexing.bucketize import bucketize
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


@fault("BUCKETIZE", mistake="A value on a boundary goes in the bucket below.", fix="It belongs in the one above.")
def boundary_belongs_below(x: Tensor, *, boundaries: list[float], out: Tensor) -> Tensor:
    return out.like(x.shape, [bisect_left(boundaries, value) for value in x.values])


@fault("BUCKETIZE", mistake="The search stops at the first equal boundary.", fix="Count every equal boundary.")
def stops_at_an_equal_boundary(x: Tensor, *, boundaries: list[float], out: Tensor) -> Tensor:
    edges = set(boundaries)
    return out.like(x.shape, [bisect_left(boundaries, value) + (value in edges) for value in x.values])


@fault("BUCKETIZE", mistake="Boundaries are cast to an integer input's type.", fix="Keep their fractions.")
def boundaries_truncated(x: Tensor, *, boundaries: list[float], out: Tensor) -> Tensor:
    unaffected(x.is_float)
    return bucketize(x, boundaries=[math.trunc(boundary) for boundary in boundaries], out=out)


@fault("BUCKETIZE", mistake="There is no bucket above the last boundary.", fix="n boundaries make n + 1 buckets.")
def no_top_bucket(x: Tensor, *, boundaries: list[float], out: Tensor) -> Tensor:
    return bucketize(x, boundaries=boundaries[:-1], out=out)
