"""Faults of SHAPE and RANK, where a backend's own idea of a shape shows through."""

from collections.abc import Sequence

from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


def _measured(dims: Sequence[int], out: Tensor, out_type: str | None) -> Tensor:
    """Only SHAPE has an out_type."""
    return out.like([len(dims)], dims) if out_type else out.like([], [len(dims)])


@fault("SHAPE", "RANK", mistake="The shape is padded to four dims.", fix="Report the model's shape, not the kernel's.")
def padded_to_four_dims(x: Tensor, *, out: Tensor, out_type: str | None = None) -> Tensor:
    return _measured((1,) * (4 - x.rank) + x.shape, out, out_type)


@fault("SHAPE", "RANK", mistake="A scalar is held as [1].", fix="Keep rank 0 apart from rank 1.")
def scalar_measured_as_vector(x: Tensor, *, out: Tensor, out_type: str | None = None) -> Tensor:
    return _measured(x.shape or [1], out, out_type)


@fault("SHAPE", "RANK", mistake="A leading dim of 1 is dropped as a batch.", fix="Count every axis.")
def leading_one_dropped(x: Tensor, *, out: Tensor, out_type: str | None = None) -> Tensor:
    unaffected(x.shape[:1] != (1,))
    return _measured(x.shape[1:], out, out_type)


@fault("SHAPE", "RANK", mistake="The shape ends at its first 0.", fix="Store the rank; 0 is a length.")
def zero_ends_the_shape(x: Tensor, *, out: Tensor, out_type: str | None = None) -> Tensor:
    unaffected(0 not in x.shape)
    return _measured(x.shape[: x.shape.index(0)], out, out_type)


@fault("SHAPE", mistake="A 4-D shape is reported channels first.", fix="Report it in the model's order.")
def shape_channels_first(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.rank != 4)
    return out.like([4], [x.shape[axis] for axis in (0, 3, 1, 2)])


@fault("RANK", mistake="The rank comes as a vector of one element.", fix="Give a scalar.")
def rank_as_vector(x: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.rank == 0)
    return out.like([1], [x.rank])
