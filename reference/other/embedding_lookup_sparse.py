"""EMBEDDING_LOOKUP_SPARSE."""

import math
from collections.abc import Callable
from operator import mul

from ..numbers import sum_in_order
from ..registry import op
from ..tensor import Tensor
from ..walk import strides

DIVISORS: dict[str, Callable[[list[float]], float]] = {
    "SUM": lambda weights: 1.0,
    "MEAN": sum_in_order,
    "SQRTN": lambda weights: math.hypot(*weights),
}


@op("EMBEDDING_LOOKUP_SPARSE")
def embedding_lookup_sparse(
    ids: Tensor, indices: Tensor, dense_shape: Tensor, weights: Tensor, table: Tensor, *, combiner: str
) -> Tensor:
    return combine_bags(ids, indices, dense_shape, weights, table, DIVISORS[combiner])


def combine_bags(
    ids: Tensor,
    indices: Tensor,
    dense_shape: Tensor,
    weights: Tensor,
    table: Tensor,
    divisor_of: Callable[[list[float]], float],
) -> Tensor:
    """Entries whose indices agree in all but the last place form a bag: a weighted sum of table rows, then divided.

    An empty bag gives zeros.
    """
    bag_shape, width = dense_shape.values[:-1], math.prod(table.shape[1:])
    steps = strides(bag_shape)
    bags: list[list[int]] = [[] for _ in range(math.prod(bag_shape))]
    for entry, index in enumerate(indices.rows()):
        bags[sum(map(mul, index, steps))].append(entry)
    values: list[float] = []
    for entries in bags:
        factors = [weights.values[entry] for entry in entries]
        starts = [ids.values[entry] * width for entry in entries]
        divisor = divisor_of(factors) if entries else 1.0
        sums = (
            sum_in_order(map(mul, factors, (table.values[start + column] for start in starts)))
            for column in range(width)
        )
        values += [weighted / divisor if divisor else math.nan for weighted in sums]
    return table.like((*bag_shape, *table.shape[1:]), values)
