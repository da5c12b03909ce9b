"""Faults of STABLEHLO_SCATTER."""

from collections.abc import Sequence
from typing import Any

from opgold.reference.combining.functions import FUNCTIONS
from opgold.reference.combining.scatter import Placing, places_inside, scatter
from opgold.reference.registry import call
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

OP = "STABLEHLO_SCATTER"


def _scattered(
    operands: Sequence[Tensor], attrs: dict[str, Any], placed: Placing = places_inside, **misread: Any
) -> Tensor:
    given: list[Any] = [*operands, placed]
    return call(scatter, given, attrs | misread)[0]


@fault(OP, mistake="A start is moved so that its window fits, as in a gather.", fix="Drop what lands outside.")
def clamps_starts(*operands: Tensor, **attrs: Any) -> Tensor:
    def placed(starts: Sequence[int], sizes: Sequence[int], shape: Sequence[int]) -> list[list[int | None]]:
        return places_inside([max(min(at, dim - size), 0) for at, size, dim in zip(starts, sizes, shape)], sizes, shape)

    return _scattered(operands, attrs, placed)


@fault(OP, mistake="A negative start counts from the end.", fix="Drop what lands outside.")
def negative_start_wraps(*operands: Tensor, **attrs: Any) -> Tensor:
    def placed(starts: Sequence[int], sizes: Sequence[int], shape: Sequence[int]) -> list[list[int | None]]:
        return places_inside([at + dim * (at < 0) for at, dim in zip(starts, shape)], sizes, shape)

    return _scattered(operands, attrs, placed)


@fault(OP, mistake="A window that is partly outside is dropped whole.", fix="Keep its elements that land inside.")
def drops_whole_windows(*operands: Tensor, **attrs: Any) -> Tensor:
    def placed(starts: Sequence[int], sizes: Sequence[int], shape: Sequence[int]) -> list[list[int | None]]:
        return [[] if None in along else along for along in places_inside(starts, sizes, shape)]

    return _scattered(operands, attrs, placed)


@fault(OP, mistake="An index vector names the first axes, in order.", fix="Follow scatter_dims_to_operand_dims.")
def ignores_the_axis_map(*operands: Tensor, **attrs: Any) -> Tensor:
    return _scattered(operands, attrs, scatter_dims_to_operand_dims=range(len(attrs["scatter_dims_to_operand_dims"])))


@fault(OP, mistake="The index vectors are read along the last axis.", fix="Read them along index_vector_dim.")
def vectors_along_the_last_axis(x: Tensor, indices: Tensor, updates: Tensor, **attrs: Any) -> Tensor:
    length = len(attrs["scatter_dims_to_operand_dims"])
    rows = indices.like([indices.size // length, length], indices.values)
    return _scattered([x, rows, updates], attrs, index_vector_dim=1)


@fault(OP, mistake="Each window is read as one run of the updates.", fix="Follow update_window_dims.")
def windows_along_the_last_axes(x: Tensor, indices: Tensor, updates: Tensor, **attrs: Any) -> Tensor:
    inner = attrs["update_window_dims"]
    order = [*(axis for axis in range(updates.rank) if axis not in inner), *inner]
    runs = updates.like([updates.shape[axis] for axis in order], updates.values)
    return _scattered([x, indices, runs], attrs, update_window_dims=range(updates.rank - len(inner), updates.rank))


@fault(OP, mistake="Every update replaces its element.", fix="Apply the update computation.")
def ignores_the_computation(*operands: Tensor, **attrs: Any) -> Tensor:
    return _scattered(operands, attrs, update_computation="REPLACE")


@fault(OP, mistake="The output starts from zeros, as SCATTER_ND's does.", fix="Copy the input first.")
def starts_from_zeros(x: Tensor, *others: Tensor, **attrs: Any) -> Tensor:
    return _scattered([x.with_values([0] * x.size), *others], attrs)


@fault(OP, mistake="Each update is combined with the input, so only an element's last counts.", fix="Read the output.")
def loses_repeated_updates(x: Tensor, *others: Tensor, **attrs: Any) -> Tensor:
    unaffected(attrs["update_computation"] == "REPLACE")
    last = _scattered([x.with_values([None] * x.size), *others], attrs, update_computation="REPLACE")
    combine = FUNCTIONS[attrs["update_computation"]]
    return x.with_values(old if new is None else combine(old, new) for old, new in zip(x.values, last.values))
