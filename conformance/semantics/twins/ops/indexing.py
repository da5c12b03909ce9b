"""GATHER, EMBEDDING_LOOKUP, SELECT and SELECT_V2."""

import math

import numpy as np

from opgold.reference.walk import from_start

from ..dense import Dense
from ..registry import require, twin


@twin("GATHER", moves=True)
def gather(params: Dense, indices: Dense, *, axis: int, batch_dims: int) -> Dense:
    axis, batch_dims = from_start(axis, params.rank), from_start(batch_dims, indices.rank)
    require(0 <= batch_dims <= axis and indices.array.min() >= 0)
    batches, outers = math.prod(params.shape[:batch_dims]), math.prod(params.shape[batch_dims:axis])
    source = params.array.reshape(batches, outers, params.shape[axis], -1)
    picked = source[
        np.arange(batches)[:, None, None], np.arange(outers)[:, None], indices.array.reshape(batches, 1, -1)
    ]
    return params.holding(picked.reshape(params.shape[:axis] + indices.shape[batch_dims:] + params.shape[axis + 1 :]))


@twin("EMBEDDING_LOOKUP", moves=True)
def embedding_lookup(lookups: Dense, table: Dense, *, out: Dense) -> Dense:
    require(lookups.array.min() >= 0)
    rows = table.array[lookups.array]
    if table.quant and out.is_float:
        require(not table.is_float)
        scales = np.array(table.quant.scales)[lookups.array if len(table.quant.scales) > 1 else [0]]
        rows = rows * scales.reshape(-1, *[1] * (table.rank - 1))
    return out.holding(rows)


@twin("SELECT", moves=True)
def select(condition: Dense, x: Dense, y: Dense) -> Dense:
    aligned = condition.array.reshape(condition.shape + (1,) * (x.rank - condition.rank))
    return select_v2(condition.holding(aligned), x, y)


@twin("SELECT_V2", moves=True)
def select_v2(condition: Dense, x: Dense, y: Dense) -> Dense:
    return x.holding(np.where(condition.array, x.array, y.array))
