"""SPLIT and SPLIT_V."""

from itertools import accumulate, pairwise

from ..registry import op
from ..tensor import Tensor
from ..walk import take_along


@op("SPLIT")
def split(axis: Tensor, x: Tensor, *, num_splits: int) -> list[Tensor]:
    return cut(x, axis.item, [x.shape[axis.item] // num_splits] * num_splits)


@op("SPLIT_V")
def split_v(x: Tensor, size_splits: Tensor, axis: Tensor) -> list[Tensor]:
    """A size of -1 stands for what the others leave."""
    rest = x.shape[axis.item] - sum(size for size in size_splits.values if size != -1)
    return cut(x, axis.item, [rest if size == -1 else size for size in size_splits.values])


def cut(x: Tensor, axis: int, sizes: list[int]) -> list[Tensor]:
    return [take_along(x, axis % x.rank, range(start, end)) for start, end in pairwise(accumulate(sizes, initial=0))]
