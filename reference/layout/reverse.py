"""REVERSE_V2 and REVERSE_SEQUENCE."""

from ..registry import op
from ..tensor import Tensor
from ..walk import from_start, indices, strides, take


@op("REVERSE_V2")
def reverse_v2(x: Tensor, axes: Tensor) -> Tensor:
    flipped = {from_start(axis, x.rank) for axis in axes.values}
    return take(x, [range(dim)[:: -1 if axis in flipped else 1] for axis, dim in enumerate(x.shape)])


@op("REVERSE_SEQUENCE")
def reverse_sequence(x: Tensor, seq_lengths: Tensor, *, seq_dim: int, batch_dim: int) -> Tensor:
    """In each batch, the first seq_lengths[batch] steps are reversed and the rest stay."""
    stride = strides(x.shape)[seq_dim]
    values = []
    for position, index in enumerate(indices(x.shape)):
        step, length = index[seq_dim], seq_lengths.values[index[batch_dim]]
        source_step = length - 1 - step if step < length else step
        values.append(x.values[position + (source_step - step) * stride])
    return x.with_values(values)
