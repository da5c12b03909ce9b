"""Faults of EMBEDDING_LOOKUP_SPARSE."""

import math
from collections.abc import Callable

from opgold.reference.other.embedding_lookup_sparse import DIVISORS, combine_bags
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

OP = "EMBEDDING_LOOKUP_SPARSE"


def _divided_by(divisor_of: Callable[[list[float]], float], operands: tuple[Tensor, ...]) -> Tensor:
    ids, indices, dense_shape, weights, table = operands
    return combine_bags(ids, indices, dense_shape, weights, table, divisor_of)


@fault(OP, mistake="MEAN divides by the number of entries.", fix="Divide by the sum of their weights.")
def mean_divides_by_count(*operands: Tensor, combiner: str) -> Tensor:
    unaffected(combiner != "MEAN")
    return _divided_by(len, operands)


@fault(OP, mistake="MEAN divides by the weights' magnitudes.", fix="Add the weights with their signs.")
def mean_drops_signs(*operands: Tensor, combiner: str) -> Tensor:
    unaffected(combiner != "MEAN")
    return _divided_by(lambda weights: sum(map(abs, weights)), operands)


@fault(
    OP, mistake="SQRTN divides by the root of the number of entries.", fix="Use the root of the squared weights' sum."
)
def sqrtn_divides_by_root_of_count(*operands: Tensor, combiner: str) -> Tensor:
    unaffected(combiner != "SQRTN")
    return _divided_by(lambda weights: math.sqrt(len(weights)), operands)


@fault(OP, mistake="A bag is divided only when the next one starts.", fix="Divide the last bag after the loop.")
def last_bag_not_divided(*operands: Tensor, combiner: str) -> Tensor:
    unaffected(combiner == "SUM" or not operands[0].size)
    divided, summed = (_divided_by(DIVISORS[name], operands) for name in (combiner, "SUM"))
    start = 0
    for at, extent in zip(operands[1].rows()[-1][:-1], divided.shape):
        start = start * extent + at
    start *= math.prod(operands[4].shape[1:])
    return divided.with_values(divided.values[:start] + summed.values[start:])


@fault(OP, mistake="An empty bag is divided by its zero weight.", fix="Leave it at zero.")
def empty_bag_divided(
    ids: Tensor, indices: Tensor, dense_shape: Tensor, weights: Tensor, table: Tensor, *, combiner: str
) -> Tensor:
    unaffected(combiner == "SUM")
    ones = [tensor.with_values([1.0] * tensor.size) for tensor in (weights, table)]
    counts = _divided_by(DIVISORS["SUM"], (ids, indices, dense_shape, *ones))
    right = _divided_by(DIVISORS[combiner], (ids, indices, dense_shape, weights, table))
    return right.with_values(value if count else math.nan for value, count in zip(right.values, counts.values))


@fault(OP, mistake="Only an index's first place picks the bag.", fix="Use every place but the last.")
def bag_from_first_place(ids: Tensor, indices: Tensor, *others: Tensor, combiner: str) -> Tensor:
    unaffected(indices.shape[1] <= 2)
    firsts = indices.with_values(at for index in indices.rows() for at in [index[0]] + [0] * (len(index) - 1))
    return _divided_by(DIVISORS[combiner], (ids, firsts, *others))
