"""STABLEHLO_GATHER."""

from collections.abc import Callable, Sequence

from ..registry import op
from ..tensor import Tensor
from ..walk import groups, permute, take


def clamped(start: int, last: int) -> int:
    return min(max(start, 0), last)


@op("STABLEHLO_GATHER")
def gather(
    operand: Tensor,
    start_indices: Tensor,
    fitted: Callable[[int, int], int] = clamped,
    *,
    offset_dims: Sequence[int],
    collapsed_slice_dims: Sequence[int],
    start_index_map: Sequence[int],
    index_vector_dim: int,
    slice_sizes: Sequence[int],
) -> Tensor:
    """Stacks the slices, then moves their axes to `offset_dims`. An axis that is not mapped starts at 0."""
    if index_vector_dim == start_indices.rank:
        start_indices = start_indices.like((*start_indices.shape, 1), start_indices.values)
    values = []
    for vector in groups(start_indices, [index_vector_dim]):
        given = dict(zip(start_index_map, vector))
        starts = [fitted(given.get(axis, 0), dim - slice_sizes[axis]) for axis, dim in enumerate(operand.shape)]
        values += take(operand, [range(start, start + size) for start, size in zip(starts, slice_sizes)]).values
    batch_shape = [dim for axis, dim in enumerate(start_indices.shape) if axis != index_vector_dim]
    slice_shape = [size for axis, size in enumerate(slice_sizes) if axis not in collapsed_slice_dims]
    stacked = operand.like(batch_shape + slice_shape, values)
    destinations = [axis for axis in range(stacked.rank) if axis not in offset_dims] + list(offset_dims)
    return permute(stacked, [destinations.index(axis) for axis in range(stacked.rank)])
