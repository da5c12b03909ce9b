"""DYNAMIC_UPDATE_SLICE."""

from collections.abc import Sequence

from ..registry import op
from ..tensor import Tensor
from ..walk import offsets, strides


@op("DYNAMIC_UPDATE_SLICE")
def dynamic_update_slice(operand: Tensor, update: Tensor, start_indices: Tensor) -> Tensor:
    """Each start is clamped so that the whole update fits."""
    room = [dim - length for dim, length in zip(operand.shape, update.shape)]
    return pasted(operand, update, [min(max(start, 0), most) for start, most in zip(start_indices.values, room)])


def pasted(operand: Tensor, update: Tensor, corner: Sequence[int]) -> Tensor:
    axes = zip(corner, update.shape, strides(operand.shape))
    targets = offsets([(start + index) * stride for index in range(length)] for start, length, stride in axes)
    values = list(operand.values)
    for target, value in zip(targets, update.values):
        values[target] = value
    return operand.with_values(values)
