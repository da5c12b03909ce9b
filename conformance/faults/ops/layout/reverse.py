"""Faults of REVERSE_V2 and REVERSE_SEQUENCE."""

from opgold.reference.layout.reverse import reverse_sequence, reverse_v2
from opgold.reference.tensor import Tensor
from opgold.reference.walk import from_start, indices

from ...fault import fault, unaffected


@fault("REVERSE_V2", mistake="Only the first listed axis is reversed.", fix="Reverse every one.")
def first_axis_only(x: Tensor, axes: Tensor) -> Tensor:
    return reverse_v2(x, axes.like([1], axes.values[:1]))


@fault(
    "REVERSE_V2",
    mistake="The axes after the reversed one are reversed with it.",
    fix="Move each inner block whole.",
)
def inner_axes_reversed_too(x: Tensor, axes: Tensor) -> Tensor:
    inner = range(min(from_start(axis, x.rank) for axis in axes.values), x.rank)
    return reverse_v2(x, axes.like([len(inner)], inner))


@fault(
    "REVERSE_V2",
    mistake="The axes are assumed to be listed in rising order.",
    fix="Sort them after making them non-negative.",
)
def axes_assumed_sorted(x: Tensor, axes: Tensor) -> Tensor:
    span = range(from_start(axes.values[0], x.rank), from_start(axes.values[-1], x.rank) + 1)
    return reverse_v2(x, axes.like([len(span)], span))


@fault(
    "REVERSE_V2",
    mistake="Pairs are swapped from both ends, and the middle of an odd length is never written.",
    fix="Copy the middle too.",
)
def middle_not_written(x: Tensor, axes: Tensor) -> Tensor:
    unaffected(axes.size != 1)
    axis = axes.item
    cells = zip(indices(x.shape), reverse_v2(x, axes).values, strict=True)
    return x.with_values(x.zero if 2 * index[axis] + 1 == x.shape[axis] else value for index, value in cells)


@fault("REVERSE_SEQUENCE", mistake="Every batch uses the first length.", fix="Each has its own.")
def first_length_for_all(x: Tensor, lengths: Tensor, *, seq_dim: int, batch_dim: int) -> Tensor:
    same = lengths.with_values(lengths.values[:1] * lengths.size)
    return reverse_sequence(x, same, seq_dim=seq_dim, batch_dim=batch_dim)


@fault("REVERSE_SEQUENCE", mistake="The steps past a sequence's length are never written.", fix="Copy them unchanged.")
def tail_not_copied(x: Tensor, lengths: Tensor, *, seq_dim: int, batch_dim: int) -> Tensor:
    cells = zip(indices(x.shape), x.values, strict=True)
    heads = (value if index[seq_dim] < lengths.values[index[batch_dim]] else x.zero for index, value in cells)
    return reverse_sequence(x.with_values(heads), lengths, seq_dim=seq_dim, batch_dim=batch_dim)


@fault("REVERSE_SEQUENCE", mistake="A length of 0 reverses the whole sequence.", fix="It reverses nothing.")
def zero_length_as_whole(x: Tensor, lengths: Tensor, *, seq_dim: int, batch_dim: int) -> Tensor:
    whole = lengths.with_values(length or x.shape[seq_dim] for length in lengths.values)
    return reverse_sequence(x, whole, seq_dim=seq_dim, batch_dim=batch_dim)


@fault(
    "REVERSE_SEQUENCE",
    mistake="The batch axis is assumed to come before the sequence axis.",
    fix="Time-major tensors have it after.",
)
def batch_major_assumed(x: Tensor, lengths: Tensor, *, seq_dim: int, batch_dim: int) -> Tensor:
    unaffected(batch_dim < seq_dim)
    read = [min(lengths.values[batch % lengths.size], x.shape[batch_dim]) for batch in range(x.shape[seq_dim])]
    return reverse_sequence(x, lengths.like([len(read)], read), seq_dim=batch_dim, batch_dim=seq_dim)
