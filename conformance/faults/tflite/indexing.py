"""What TFLite computes for the ops that pick by index."""

import math
from typing import Any

from opgold.reference.indexing.embedding_lookup import embedding_lookup
from opgold.reference.indexing.gather import gather
from opgold.reference.indexing.one_hot import one_hot
from opgold.reference.numbers import wrap
from opgold.reference.tensor import Tensor
from opgold.reference.walk import from_start

from ..fault import ARBITRARY, instead


@instead("EMBEDDING_LOOKUP")
def rows_start_on_a_byte(lookups: Tensor, table: Tensor, *, out: Tensor) -> Tensor:
    rows, width = table.shape[0], math.prod(table.shape[1:])
    per_byte = 8 // int(table.type.removeprefix("u").removeprefix("int"))
    if out.is_float:
        starts = (row * width // per_byte * per_byte for row in range(rows))
        shifted = table.with_values(code for start in starts for code in table.values[start : start + width])
        return embedding_lookup(lookups, shifted, out=out)
    # Without dequantizing, a row is its share of the table's bytes, rounded down.
    kept = math.ceil(table.size / per_byte) // rows * per_byte
    padded = table.values + [0] * per_byte
    copied = embedding_lookup(lookups, table.like([rows, kept], padded[: rows * kept]), out=out)
    return _rest_unwritten(embedding_lookup(lookups, table, out=out), copied.values)


@instead("GATHER")
def slices_of_whole_bytes(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    at = from_start(axis, params.rank)
    shape = [*params.shape[: at + 1], math.prod(params.shape[at + 1 :]) // 2 * 2]
    copied = gather(params.like(shape, params.values[: math.prod(shape)]), indices, axis=at, batch_dims=batch_dims)
    return _rest_unwritten(gather(params, indices, axis=axis, batch_dims=batch_dims), copied.values)


def _rest_unwritten(right: Tensor, written: list[Any]) -> Tensor:
    return right.with_values((written + [ARBITRARY] * right.size)[: right.size])


@instead("ONE_HOT")
def index_cut_to_32_bits(indices: Tensor, depth: Tensor, on_value: Tensor, off_value: Tensor, *, axis: int) -> Tensor:
    cut = indices.with_values(wrap(index, "int32") for index in indices.values)
    return one_hot(cut, depth, on_value, off_value, axis=axis)
