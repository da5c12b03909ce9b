"""Mistakes in reading a sparse tensor: in DENSIFY, and in any other op whose definition reads one."""

from collections.abc import Callable
from itertools import accumulate
from typing import TypeAlias

import numpy as np
from msgspec.structs import replace

from opgold.spec.case import Case
from opgold.spec.encoding import Level, Sparse
from opgold.spec.tensor import Array, Tensor

from ....semantics.reference_bridge import run_reference
from ....tflite.packing import stored_places
from ...fault import OWN_FAULTS, Fault, unaffected

Misreading: TypeAlias = Callable[[Sparse, Tensor], Array]
"""The flat values that a faulty kernel takes the tensor to have."""


def sparse_fault(op: str, misread: Misreading, mistake: str, fix: str, large: bool = False) -> None:
    def behaviour(case: Case, right: list[Tensor]) -> list[Tensor] | None:
        inputs = tuple(
            t.holding(misread(t.storage, t).reshape(t.shape)) if t and isinstance(t.storage, Sparse) else t
            for t in case.inputs
        )
        return run_reference(replace(case, inputs=inputs), wrap=True) if inputs != case.inputs else None

    OWN_FAULTS[op].append(Fault(misread.__name__, mistake, fix, behaviour, generic=False, needs_large_tensor=large))


def _scattered(sparse: Sparse, tensor: Tensor, places: Array) -> Array:
    whole = np.zeros(tensor.size, tensor.dtype)
    whole[places] = tensor.view().ravel()[stored_places(sparse, tensor.shape)]
    return whole


def _with_levels(sparse: Sparse, tensor: Tensor, change: Callable[[Level], Level]) -> Array:
    levels = tuple(change(level) if level.segments else level for level in sparse.levels)
    return _scattered(sparse, tensor, stored_places(replace(sparse, levels=levels), tensor.shape))


def stored_values_read_as_dense(sparse: Sparse, tensor: Tensor) -> Array:
    return _scattered(sparse, tensor, np.arange(len(stored_places(sparse, tensor.shape))))


def stored_values_taken_as_row_major(sparse: Sparse, tensor: Tensor) -> Array:
    return _scattered(sparse, tensor, np.sort(stored_places(sparse, tensor.shape)))


def empty_segments_skipped(sparse: Sparse, tensor: Tensor) -> Array:
    def moved_up(level: Level) -> Level:
        counts = sorted(np.diff(level.segments or ()).tolist(), key=lambda count: count == 0)
        return replace(level, segments=tuple(accumulate(counts, initial=0)))

    return _with_levels(sparse, tensor, moved_up)


def _cut_indices(sparse: Sparse, tensor: Tensor, bits: int) -> Array:
    return _with_levels(sparse, tensor, lambda level: replace(level, indices=tuple(i % 2**bits for i in level.indices)))


def sparse_indices_in_8_bits(sparse: Sparse, tensor: Tensor) -> Array:
    return _cut_indices(sparse, tensor, 8)


def sparse_indices_in_16_bits(sparse: Sparse, tensor: Tensor) -> Array:
    return _cut_indices(sparse, tensor, 16)


def block_index_not_scaled(sparse: Sparse, tensor: Tensor) -> Array:
    unaffected(sparse.block_map != (len(tensor.shape) - 1,))
    places, width, size = stored_places(sparse, tensor.shape), tensor.shape[-1], sparse.levels[-1].size
    columns = places % width
    return _scattered(sparse, tensor, places - columns + columns // size + columns % size)


def gaps_not_cleared(sparse: Sparse, tensor: Tensor) -> Array:
    whole, places = np.ones(tensor.size, tensor.dtype), stored_places(sparse, tensor.shape)
    whole[places] = tensor.view().ravel()[places]
    return whole


def add_sparse_faults(op: str) -> None:
    sparse_fault(op, stored_values_read_as_dense, "The sparsity is ignored.", "Read it, or refuse the tensor.")
    sparse_fault(
        op, empty_segments_skipped, "A row without elements is not counted.", "Advance one row for each segment."
    )
    sparse_fault(
        op, block_index_not_scaled, "A block's index is taken for an element's.", "Multiply it by the block's size."
    )
    sparse_fault(op, sparse_indices_in_8_bits, "Indices are cut to 8 bits.", "They have 8, 16 or 32.", large=True)


add_sparse_faults("DENSIFY")
sparse_fault("DENSIFY", sparse_indices_in_16_bits, "Indices are cut to 16 bits.", "They may have 32.", large=True)
sparse_fault("DENSIFY", gaps_not_cleared, "Elements that are left out are never written.", "Clear the output first.")
sparse_fault(
    "DENSIFY",
    stored_values_taken_as_row_major,
    "The stored values are taken to be in row-major order.",
    "Follow traversal_order, with each block's elements together.",
)
