"""Faults of GATHER_ND, SCATTER_ND and SPARSE_TO_DENSE."""

import math
from collections.abc import Sequence

from opgold.reference.indexing.coordinates import gather_nd, scatter_nd, sparse_to_dense, starts
from opgold.reference.tensor import Tensor
from opgold.reference.walk import permute

from ...fault import fault, unaffected


def _column_major(indices: Tensor, shape: Sequence[int]) -> Tensor:
    """The coordinates that row-major strides need to land where column-major strides would."""
    dims = shape[: indices.shape[-1]]
    positions = starts([row[::-1] for row in indices.rows()], dims[::-1])
    return indices.with_values(
        position // math.prod(dims[axis + 1 :]) % dim for position in positions for axis, dim in enumerate(dims)
    )


@fault("GATHER_ND", mistake="The first coordinate has the smallest stride.", fix="Use row-major strides.")
def gathered_column_major(params: Tensor, indices: Tensor) -> Tensor:
    return gather_nd(params, _column_major(indices, params.shape))


@fault("GATHER_ND", mistake="The strides leave out the size of a slice.", fix="Take them from the whole shape.")
def strides_without_the_slice(params: Tensor, indices: Tensor) -> Tensor:
    depth = indices.shape[-1]
    width = math.prod(params.shape[depth:])
    found = [value for at in starts(indices.rows(), params.shape[:depth]) for value in params.values[at : at + width]]
    return gather_nd(params, indices).with_values(found)


@fault("GATHER_ND", mistake="The batch axes of indices are merged into one.", fix="Keep them in the output's shape.")
def batch_axes_merged(params: Tensor, indices: Tensor) -> Tensor:
    return gather_nd(params, indices.like([math.prod(indices.shape[:-1]), indices.shape[-1]], indices.values))


@fault("GATHER_ND", mistake="Only the first coordinate of a row is used.", fix="Add up every coordinate's offset.")
def first_coordinate_only(params: Tensor, indices: Tensor) -> Tensor:
    firsts = [0 if axis else coordinate for row in indices.rows() for axis, coordinate in enumerate(row)]
    return gather_nd(params, indices.with_values(firsts))


@fault("SCATTER_ND", mistake="A repeated index overwrites the earlier update.", fix="Add the updates up.")
def last_update_wins(indices: Tensor, updates: Tensor, shape: Tensor) -> Tensor:
    rows = [tuple(row) for row in indices.rows()]
    last = {row: number for number, row in enumerate(rows)}
    unaffected(len(last) == len(rows))
    width = updates.size // len(rows)
    kept = [value if last[rows[at // width]] == at // width else 0 for at, value in enumerate(updates.values)]
    return scatter_nd(indices, updates.with_values(kept), shape)


@fault("SCATTER_ND", mistake="The first coordinate has the smallest stride.", fix="Use row-major strides.")
def scattered_column_major(indices: Tensor, updates: Tensor, shape: Tensor) -> Tensor:
    return scatter_nd(_column_major(indices, shape.values), updates, shape)


@fault("SCATTER_ND", mistake="Elements without an update are never written.", fix="Clear the whole output first.")
def output_not_cleared(indices: Tensor, updates: Tensor, shape: Tensor) -> Tensor:
    right = scatter_nd(indices, updates, shape)
    touched = scatter_nd(indices, updates.with_values([1] * updates.size), shape)
    return right.with_values(value if hit else 1 for value, hit in zip(right.values, touched.values))


@fault("SCATTER_ND", mistake="Booleans are added modulo 2.", fix="Combine them with `or`.")
def booleans_cancel(indices: Tensor, updates: Tensor, shape: Tensor) -> Tensor:
    unaffected(updates.type != "bool")
    counts = scatter_nd(indices, Tensor("int32", updates.shape, updates.values), shape)
    return updates.like(counts.shape, [count % 2 for count in counts.values])


@fault("SPARSE_TO_DENSE", mistake="The output is cleared to zero.", fix="Fill it with default_value.")
def default_ignored(indices: Tensor, output_shape: Tensor, values: Tensor, default_value: Tensor) -> Tensor:
    return sparse_to_dense(indices, output_shape, values, default_value.with_values([0]))


@fault("SPARSE_TO_DENSE", mistake="A scalar value is stored at the first index only.", fix="Store it at every index.")
def scalar_value_used_once(indices: Tensor, output_shape: Tensor, values: Tensor, default_value: Tensor) -> Tensor:
    unaffected(values.rank > 0 or indices.rank == 0)
    count = indices.shape[0]
    once = values.like([count], (values.values + default_value.values * count)[:count])
    return sparse_to_dense(indices, output_shape, once, default_value)


@fault("SPARSE_TO_DENSE", mistake="One pass over the output expects sorted indices.", fix="Store each value directly.")
def indices_assumed_sorted(indices: Tensor, output_shape: Tensor, values: Tensor, default_value: Tensor) -> Tensor:
    unaffected(indices.rank != 2 or values.rank == 0)
    dense = default_value.values * math.prod(output_shape.values)
    passed = -1
    for at, value in zip(starts(indices.rows(), output_shape.values), values.values):
        if at > passed:
            dense[at], passed = value, at
    return values.like(output_shape.values, dense)


@fault("SPARSE_TO_DENSE", mistake="indices is read with one row per axis.", fix="It has one row per value.")
def indices_transposed(indices: Tensor, output_shape: Tensor, values: Tensor, default_value: Tensor) -> Tensor:
    unaffected(indices.rank != 2)
    misread = permute(indices.like(indices.shape[::-1], indices.values), [1, 0])
    inside = [coordinate % dim for row in misread.rows() for coordinate, dim in zip(row, output_shape.values)]
    return sparse_to_dense(indices.with_values(inside), output_shape, values, default_value)
