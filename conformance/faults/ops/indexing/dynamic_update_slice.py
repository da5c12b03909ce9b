"""Faults of DYNAMIC_UPDATE_SLICE."""

from opgold.reference.indexing.coordinates import starts
from opgold.reference.indexing.dynamic_update_slice import dynamic_update_slice, pasted
from opgold.reference.numbers import wrap
from opgold.reference.tensor import Tensor
from opgold.reference.walk import take

from ...fault import fault

OP = "DYNAMIC_UPDATE_SLICE"


@fault(OP, mistake="An update that sticks out is cut off.", fix="Move its start back until it fits.")
def update_cut_off(operand: Tensor, update: Tensor, start_indices: Tensor) -> Tensor:
    corner = [max(start, 0) for start in start_indices.values]
    inside = [range(min(length, dim - start)) for length, dim, start in zip(update.shape, operand.shape, corner)]
    return pasted(operand, take(update, inside), corner)


@fault(OP, mistake="A negative start counts from the end.", fix="Clamp it to 0.")
def negative_start_wraps(operand: Tensor, update: Tensor, start_indices: Tensor) -> Tensor:
    corner = [start + dim if start < 0 else start for start, dim in zip(start_indices.values, operand.shape)]
    return dynamic_update_slice(operand, update, start_indices.with_values(corner))


@fault(OP, mistake="An int64 start is narrowed before it is clamped.", fix="Clamp first.")
def start_narrowed_before_clamping(operand: Tensor, update: Tensor, start_indices: Tensor) -> Tensor:
    corner = [wrap(start, "int32") for start in start_indices.values]
    return dynamic_update_slice(operand, update, start_indices.with_values(corner))


@fault(OP, mistake="The operand is not copied, as if the output shared its buffer.", fix="Copy it where they differ.")
def assumed_in_place(operand: Tensor, update: Tensor, start_indices: Tensor) -> Tensor:
    return dynamic_update_slice(operand.with_values([0] * operand.size), update, start_indices)


@fault(OP, mistake="The update is copied as one run.", fix="Copy it row by row, with the operand's strides.")
def copied_as_one_run(operand: Tensor, update: Tensor, start_indices: Tensor) -> Tensor:
    axes = zip(start_indices.values, operand.shape, update.shape)
    (at,) = starts([[min(max(start, 0), dim - length) for start, dim, length in axes]], operand.shape)
    return operand.with_values(operand.values[:at] + update.values + operand.values[at + update.size :])
