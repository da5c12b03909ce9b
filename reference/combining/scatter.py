"""STABLEHLO_SCATTER."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from ..registry import op
from ..tensor import Tensor
from ..walk import groups, offsets, strides
from .functions import FUNCTIONS

Placing: TypeAlias = Callable[[Sequence[int], Sequence[int], Sequence[int]], list[list[int | None]]]


def places_inside(starts: Sequence[int], sizes: Sequence[int], shape: Sequence[int]) -> list[list[int | None]]:
    """Along each axis, where a window's elements land. None is outside."""
    spans = (range(start, start + size) for start, size in zip(starts, sizes))
    return [[at if 0 <= at < dim else None for at in span] for span, dim in zip(spans, shape)]


@op("STABLEHLO_SCATTER")
def scatter(
    x: Tensor,
    scatter_indices: Tensor,
    updates: Tensor,
    placed: Placing = places_inside,
    functions: dict[str, Callable[[Any, Any], Any]] = FUNCTIONS,
    *,
    update_window_dims: Sequence[int],
    inserted_window_dims: Sequence[int],
    scatter_dims_to_operand_dims: Sequence[int],
    index_vector_dim: int,
    update_computation: str,
) -> Tensor:
    """Each index vector starts one window of the updates. An axis that it does not name starts at 0."""
    if index_vector_dim == scatter_indices.rank:
        scatter_indices = scatter_indices.like((*scatter_indices.shape, 1), scatter_indices.values)
    extents = (updates.shape[axis] for axis in update_window_dims)
    sizes = [1 if axis in inserted_window_dims else next(extents) for axis in range(x.rank)]
    values, combine = list(x.values), functions[update_computation]
    for vector, window in zip(groups(scatter_indices, [index_vector_dim]), groups(updates, update_window_dims)):
        given = dict(zip(scatter_dims_to_operand_dims, vector))
        places = placed([given.get(axis, 0) for axis in range(x.rank)], sizes, x.shape)
        inside = [[(own, at) for own, at in enumerate(along) if at is not None] for along in places]
        sources = offsets([own * step for own, _ in pairs] for pairs, step in zip(inside, strides(sizes)))
        targets = offsets([at * step for _, at in pairs] for pairs, step in zip(inside, strides(x.shape)))
        for source, target in zip(sources, targets):
            values[target] = combine(values[target], window[source])
    return x.with_values(values)
