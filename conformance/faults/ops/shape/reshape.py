"""Faults of RESHAPE, SQUEEZE and EXPAND_DIMS."""

from opgold.reference.shape.reshape import expand_dims, requested_dims, reshape, squeeze
from opgold.reference.tensor import Tensor
from opgold.reference.walk import from_start, permute

from ...fault import fault, unaffected


@fault("RESHAPE", mistake="The new_shape option overrules the shape operand.", fix="Use the option only without one.")
def option_overrules_operand(x: Tensor, shape: Tensor | None = None, *, new_shape: list[int]) -> Tensor:
    unaffected(not shape or not new_shape)
    return reshape(x, new_shape=new_shape)


@fault("RESHAPE", mistake="A 0 keeps the input's dim, as in ONNX.", fix="A 0 is a length like any other.")
def zero_keeps_the_dim(x: Tensor, shape: Tensor | None = None, *, new_shape: list[int]) -> Tensor:
    dims = requested_dims(shape, new_shape)
    unaffected(0 not in dims[: x.rank] or -1 in dims)
    kept = [dim or (x.shape[axis] if axis < x.rank else 0) for axis, dim in enumerate(dims)]
    return _filled(x, kept)


@fault("RESHAPE", mistake="A -1 is inferred only as the first or last dim.", fix="Infer it in any place.")
def inferred_only_at_the_ends(x: Tensor, shape: Tensor | None = None, *, new_shape: list[int]) -> Tensor:
    dims = requested_dims(shape, new_shape)
    unaffected(-1 not in dims[1:-1])
    return _filled(x, [abs(dim) for dim in dims])


@fault("RESHAPE", mistake="A new_shape of [0] gives an empty vector.", fix="In the option, [0] stands for a scalar.")
def zero_option_is_not_a_scalar(x: Tensor, shape: Tensor | None = None, *, new_shape: list[int]) -> Tensor:
    unaffected(shape or new_shape != [0])
    return x.like([0], [])


@fault(
    "RESHAPE",
    mistake="A 4-D input is read in a channels-first layout.",
    fix="Restore row-major NHWC order before reshaping.",
)
def reshapes_channels_first(x: Tensor, shape: Tensor | None = None, *, new_shape: list[int]) -> Tensor:
    unaffected(x.rank != 4)
    return reshape(permute(x, [0, 3, 1, 2]), shape, new_shape=new_shape)


@fault("SQUEEZE", mistake="An empty squeeze_dims drops nothing.", fix="Drop every axis of length 1 then.")
def empty_list_drops_nothing(x: Tensor, *, squeeze_dims: list[int]) -> Tensor:
    unaffected(squeeze_dims)
    return x


@fault("SQUEEZE", mistake="The first axis is kept as a batch.", fix="Treat it like any other axis.")
def batch_axis_kept(x: Tensor, *, squeeze_dims: list[int]) -> Tensor:
    unaffected(squeeze_dims or x.shape[:1] != (1,))
    return x.like((1, *squeeze(x, squeeze_dims=[]).shape), x.values)


@fault(
    "SQUEEZE", mistake="Axes are dropped one by one, so later ones shift.", fix="Name all axes on the input's shape."
)
def axes_shift_as_they_are_dropped(x: Tensor, *, squeeze_dims: list[int]) -> Tensor:
    unaffected(len(squeeze_dims) < 2)
    dims = list(x.shape)
    for axis in squeeze_dims:
        if dims[from_start(axis, x.rank) :][:1] == [1]:
            del dims[from_start(axis, x.rank)]
    return x.like(dims, x.values)


@fault("SQUEEZE", mistake="Dropping every axis gives the shape [1].", fix="Give a scalar.")
def squeezed_to_a_vector(x: Tensor, *, squeeze_dims: list[int]) -> Tensor:
    return x.like(squeeze(x, squeeze_dims=squeeze_dims).shape or [1], x.values)


@fault("EXPAND_DIMS", mistake="A negative axis is counted from the input's rank.", fix="Add rank + 1.")
def axis_from_input_rank(x: Tensor, axis: Tensor) -> Tensor:
    unaffected(axis.item >= 0)
    return expand_dims(x, axis.with_values([max(0, axis.item + x.rank)]))


@fault("EXPAND_DIMS", mistake="The axis is clamped to the input's last one.", fix="An axis equal to the rank appends.")
def cannot_append(x: Tensor, axis: Tensor) -> Tensor:
    unaffected(axis.item != x.rank or x.rank == 0)
    return expand_dims(x, axis.with_values([x.rank - 1]))


@fault("EXPAND_DIMS", mistake="A scalar is held as [1], so it expands to [1, 1].", fix="Keep rank 0 apart from rank 1.")
def scalar_expands_twice(x: Tensor, axis: Tensor) -> Tensor:
    unaffected(x.rank > 0)
    return x.like([1, 1], x.values)


def _filled(x: Tensor, dims: list[int]) -> Tensor:
    """As much of x as the wrong shape holds, then zeros."""
    size = x.like(dims, []).size
    return x.like(dims, (x.values + [x.zero] * size)[:size])
