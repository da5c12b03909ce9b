"""Faults of GATHER."""

import math

from opgold.reference.indexing.gather import gather
from opgold.reference.tensor import Tensor
from opgold.reference.walk import from_start, permute

from ...fault import fault, unaffected


@fault("GATHER", mistake="A negative batch_dims is counted from the rank of params.", fix="Add the rank of indices.")
def batch_dims_from_params_rank(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    unaffected(batch_dims >= 0 or not 0 <= batch_dims + params.rank <= min(indices.rank, from_start(axis, params.rank)))
    return gather(params, indices, axis=axis, batch_dims=batch_dims + params.rank)


@fault("GATHER", mistake="A negative batch_dims is taken for 0.", fix="Add the rank of indices to it.")
def negative_batch_dims_as_none(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    unaffected(batch_dims >= 0)
    return gather(params, indices, axis=axis, batch_dims=0)


@fault("GATHER", mistake="Every batch uses the first batch's indices.", fix="Advance through indices with the batch.")
def first_batch_of_indices(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    batch_rank = from_start(batch_dims, indices.rank)
    unaffected(not batch_rank)
    first = indices.values[: math.prod(indices.shape[batch_rank:])]
    repeated = indices.with_values(first * math.prod(indices.shape[:batch_rank]))
    return gather(params, repeated, axis=axis, batch_dims=batch_dims)


@fault(
    "GATHER",
    mistake="The loop over indices is outside the loop over the axes before `axis`.",
    fix="Nest the loops as the output's axes are: batch, outer, index, inner.",
)
def indices_outermost(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    output, at = gather(params, indices, axis=axis, batch_dims=batch_dims), from_start(axis, params.rank)
    unaffected(batch_dims or not at)
    blocks = [math.prod(params.shape[:at]), indices.size, math.prod(params.shape[at + 1 :])]
    return output.with_values(permute(output.like(blocks, output.values), [1, 0, 2]).values)


@fault("GATHER", mistake="A scalar index leaves a dim of 1 in the output.", fix="A scalar index removes the axis.")
def scalar_index_keeps_axis(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    unaffected(indices.rank)
    return gather(params, indices.like([1], indices.values), axis=axis, batch_dims=batch_dims)


@fault("GATHER", mistake="int64 indices are read as pairs of int32.", fix="Read indices by their own type.")
def int64_indices_as_int32(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    unaffected(indices.type != "int64")
    halves = [half for index in indices.values for half in (index, 0)][: indices.size]
    return gather(params, indices.with_values(halves), axis=axis, batch_dims=batch_dims)


@fault("GATHER", mistake="An index is held in 8 bits.", fix="Hold it in its own type.")
def index_in_8_bits(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    unaffected(params.shape[axis] <= 256)
    return gather(params, indices.with_values(i % 256 for i in indices.values), axis=axis, batch_dims=batch_dims)


@fault("GATHER", mistake="An index is held in 16 bits.", fix="Hold it in its own type.", large=True)
def index_in_16_bits(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    unaffected(params.shape[axis] <= 65_536)
    return gather(params, indices.with_values(i % 65_536 for i in indices.values), axis=axis, batch_dims=batch_dims)


@fault(
    "GATHER",
    mistake="Indices that span a run, first to last, are copied as that run whatever lies between.",
    fix="Take the fast path only when every index is one more than the last.",
)
def run_of_indices_assumed(params: Tensor, indices: Tensor, *, axis: int, batch_dims: int) -> Tensor:
    unaffected(indices.size < 3 or indices.values[-1] - indices.values[0] != indices.size - 1)
    run = indices.with_values(range(indices.values[0], indices.values[-1] + 1))
    return gather(params, run, axis=axis, batch_dims=batch_dims)
