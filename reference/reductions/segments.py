"""SEGMENT_SUM and the UNSORTED_SEGMENT ops."""

import math
from typing import Any

from ..registry import op
from ..tensor import Tensor
from .folds import Fold, greatest_from_finite, least_from_finite, product, total


def fold_segments(fold: Fold, data: Tensor, segment_ids: Tensor, count: int) -> Tensor:
    """Slice s of the result combines the slices of data whose id is s. Slices with a negative id are dropped."""
    slice_shape = data.shape[segment_ids.rank :]
    width = math.prod(slice_shape)
    members: list[list[list[Any]]] = [[] for _ in range(count)]
    for position, segment in enumerate(segment_ids.values):
        if segment >= 0:
            members[segment].append(data.values[position * width : (position + 1) * width])
    values = [fold([row[column] for row in rows], data.type) for rows in members for column in range(width)]
    return data.like((count, *slice_shape), values)


@op("SEGMENT_SUM")
def segment_sum(data: Tensor, segment_ids: Tensor) -> Tensor:
    return fold_segments(total, data, segment_ids, max(segment_ids.values, default=-1) + 1)


@op("UNSORTED_SEGMENT_SUM")
def unsorted_segment_sum(data: Tensor, segment_ids: Tensor, num_segments: Tensor) -> Tensor:
    return fold_segments(total, data, segment_ids, num_segments.item)


@op("UNSORTED_SEGMENT_PROD")
def unsorted_segment_prod(data: Tensor, segment_ids: Tensor, num_segments: Tensor) -> Tensor:
    return fold_segments(product, data, segment_ids, num_segments.item)


@op("UNSORTED_SEGMENT_MAX")
def unsorted_segment_max(data: Tensor, segment_ids: Tensor, num_segments: Tensor) -> Tensor:
    return fold_segments(greatest_from_finite, data, segment_ids, num_segments.item)


@op("UNSORTED_SEGMENT_MIN")
def unsorted_segment_min(data: Tensor, segment_ids: Tensor, num_segments: Tensor) -> Tensor:
    return fold_segments(least_from_finite, data, segment_ids, num_segments.item)
