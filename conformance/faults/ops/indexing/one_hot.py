"""Faults of ONE_HOT."""

from opgold.reference.indexing.one_hot import one_hot
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


@fault("ONE_HOT", mistake="A negative index counts from the end, as in ONNX.", fix="Leave all its levels off.")
def negative_index_wraps(indices: Tensor, depth: Tensor, on: Tensor, off: Tensor, *, axis: int) -> Tensor:
    wrapped = [index + depth.item if index < 0 else index for index in indices.values]
    return one_hot(indices.with_values(wrapped), depth, on, off, axis=axis)


@fault("ONE_HOT", mistake="An index past the depth turns on the last level.", fix="Leave all its levels off.")
def index_clamped_to_depth(indices: Tensor, depth: Tensor, on: Tensor, off: Tensor, *, axis: int) -> Tensor:
    return one_hot(
        indices.with_values(min(index, depth.item - 1) for index in indices.values), depth, on, off, axis=axis
    )


@fault("ONE_HOT", mistake="The output is cleared to zero.", fix="Fill it with off_value.")
def off_value_ignored(indices: Tensor, depth: Tensor, on: Tensor, off: Tensor, *, axis: int) -> Tensor:
    return one_hot(indices, depth, on, off.with_values([0]), axis=axis)


@fault("ONE_HOT", mistake="The chosen level is set to 1.", fix="Set it to on_value.")
def on_value_ignored(indices: Tensor, depth: Tensor, on: Tensor, off: Tensor, *, axis: int) -> Tensor:
    return one_hot(indices, depth, on.with_values([1]), off, axis=axis)


@fault("ONE_HOT", mistake="The levels are laid out last, whatever the axis.", fix="Step by the size of the inner axes.")
def levels_always_innermost(indices: Tensor, depth: Tensor, on: Tensor, off: Tensor, *, axis: int) -> Tensor:
    unaffected(axis == -1)
    return one_hot(indices, depth, on, off, axis=axis).with_values(one_hot(indices, depth, on, off, axis=-1).values)
