"""Faults of STABLEHLO_PAD."""

from typing import Any

from opgold.reference.registry import call
from opgold.reference.stablehlo.pad import pad
from opgold.reference.tensor import Tensor

from ...fault import fault

OP = "STABLEHLO_PAD"


def _padded(operand: Tensor, value: Tensor, attrs: dict[str, Any], **misread: Any) -> Tensor:
    return call(pad, [operand, value], attrs | misread)[0]


@fault(OP, mistake="The padding is zero bytes, whatever the padding value.", fix="Fill with the second operand.")
def pads_with_zeros(operand: Tensor, value: Tensor, **attrs: Any) -> Tensor:
    return _padded(operand, value.with_values([0]), attrs)


@fault(OP, mistake="The low and high paddings are exchanged.", fix="Put the low padding before the data.")
def edges_swapped(operand: Tensor, value: Tensor, **attrs: Any) -> Tensor:
    low, high = attrs["edge_padding_low"], attrs["edge_padding_high"]
    return _padded(operand, value, attrs, edge_padding_low=high, edge_padding_high=low)


def _moved_to(starts: list[int], attrs: dict[str, Any]) -> dict[str, Any]:
    """The data starts elsewhere, and the output keeps its shape."""
    edges = zip(attrs["edge_padding_low"], attrs["edge_padding_high"], starts)
    return attrs | {"edge_padding_low": starts, "edge_padding_high": [low + high - start for low, high, start in edges]}


@fault(OP, mistake="A negative low padding shortens the output, but crops its end.", fix="Skip the first elements.")
def start_not_cropped(operand: Tensor, value: Tensor, **attrs: Any) -> Tensor:
    return _padded(operand, value, _moved_to([max(low, 0) for low in attrs["edge_padding_low"]], attrs))


@fault(OP, mistake="A crop counts the operand's elements only.", fix="Spread the elements first, then crop.")
def cropped_before_spreading(operand: Tensor, value: Tensor, **attrs: Any) -> Tensor:
    axes = zip(attrs["edge_padding_low"], attrs["interior_padding"])
    return _padded(operand, value, _moved_to([low * (gap + 1) if low < 0 else low for low, gap in axes], attrs))


@fault(
    OP,
    mistake="Where a crop ends between two elements, the output starts with the next one.",
    fix="Keep what is left of the interior padding before it.",
)
def rest_of_the_gap_dropped(operand: Tensor, value: Tensor, **attrs: Any) -> Tensor:
    axes = zip(attrs["edge_padding_low"], attrs["interior_padding"])
    return _padded(operand, value, _moved_to([low - low % (gap + 1) if low < 0 else low for low, gap in axes], attrs))


@fault(OP, mistake="Interior padding also follows the last element.", fix="Count one gap fewer than elements.")
def gap_after_the_last(operand: Tensor, value: Tensor, **attrs: Any) -> Tensor:
    highs = [high + gap for high, gap in zip(attrs["edge_padding_high"], attrs["interior_padding"])]
    return _padded(operand, value, attrs, edge_padding_high=highs)


@fault(OP, mistake="Only the last axis is spread by its interior padding.", fix="Scale the stride of every axis.")
def outer_axes_not_spread(operand: Tensor, value: Tensor, **attrs: Any) -> Tensor:
    gaps = [0] * (operand.rank - 1) + attrs["interior_padding"][-1:]
    axes = zip(operand.shape, attrs["edge_padding_high"], attrs["interior_padding"], gaps)
    highs = [high + max(size - 1, 0) * (gap - used) for size, high, gap, used in axes]
    return _padded(operand, value, attrs, edge_padding_high=highs, interior_padding=gaps)


@fault(OP, mistake="Where one dim of the output is 0, all are.", fix="Work out each dim by itself.")
def every_dim_zero(operand: Tensor, value: Tensor, **attrs: Any) -> Tensor:
    right = _padded(operand, value, attrs)
    return right if right.size else right.like([0] * right.rank, [])
