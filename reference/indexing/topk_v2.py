"""TOPK_V2."""

from typing import Any

from ..registry import op
from ..tensor import Tensor


@op("TOPK_V2")
def topk_v2(x: Tensor, k: Tensor, *, outs: list[Tensor], dialect: str) -> list[Tensor]:
    """The k largest of each row, in falling order. nnacl allows other orders too; this is one of them."""
    count = max(k.item, 0)
    values, indices = [], []
    for row in x.rows():
        chosen = ranking(row, higher_index_first=dialect == "nnapi")[:count]
        values += [row[index] for index in chosen]
        indices += chosen
    shape = (*x.shape[:-1], count)
    return [x.like(shape, values), outs[1].like(shape, indices)]


def ranking(row: list[Any], *, higher_index_first: bool = False) -> list[int]:
    """The row's indices from its largest value down, NaNs last. Python's sort keeps ties in their order."""
    order = range(len(row))[::-1] if higher_index_first else range(len(row))
    numbers = [index for index in order if row[index] == row[index]]
    nans = [index for index in order if row[index] != row[index]]
    return sorted(numbers, key=row.__getitem__, reverse=True) + nans
