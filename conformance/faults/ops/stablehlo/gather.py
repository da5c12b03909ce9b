"""Faults of STABLEHLO_GATHER."""

from collections.abc import Callable
from typing import Any

from opgold.reference.numbers import wrap
from opgold.reference.registry import call
from opgold.reference.stablehlo.gather import clamped, gather
from opgold.reference.tensor import Tensor
from opgold.reference.walk import permute

from ...fault import fault, unaffected

OP = "STABLEHLO_GATHER"


def _gathered(
    operand: Tensor, starts: Tensor, attrs: dict[str, Any], fitted: Callable[[int, int], int] = clamped, **misread: Any
) -> Tensor:
    operands: list[Any] = [operand, starts, fitted]
    return call(gather, operands, attrs | misread)[0]


@fault(OP, mistake="A negative start counts from the end.", fix="Move it to 0.")
def negative_start_from_the_end(operand: Tensor, starts: Tensor, **attrs: Any) -> Tensor:
    return _gathered(operand, starts, attrs, lambda start, last: clamped(start + (last + 1) * (start < 0), last))


@fault(OP, mistake="A start that is too far is taken for 0.", fix="Move it back until the slice fits.")
def far_start_as_zero(operand: Tensor, starts: Tensor, **attrs: Any) -> Tensor:
    return _gathered(operand, starts, attrs, lambda start, last: start if 0 <= start <= last else 0)


@fault(OP, mistake="The last start at which a slice fits is moved back by one.", fix="Clamp to dim − size.")
def last_start_excluded(operand: Tensor, starts: Tensor, **attrs: Any) -> Tensor:
    return _gathered(operand, starts, attrs, lambda start, last: clamped(start, max(last - 1, 0)))


@fault(OP, mistake="An int64 start is cut to 32 bits before it is clamped.", fix="Clamp first.", large=True)
def start_cut_to_32_bits(operand: Tensor, starts: Tensor, **attrs: Any) -> Tensor:
    return _gathered(operand, starts, attrs, lambda start, last: clamped(wrap(start, "int32"), last))


@fault(OP, mistake="The numbers of a start go to the mapped axes in rising order.", fix="Follow start_index_map.")
def map_order_ignored(operand: Tensor, starts: Tensor, **attrs: Any) -> Tensor:
    return _gathered(operand, starts, attrs, start_index_map=sorted(attrs["start_index_map"]))


@fault(OP, mistake="The numbers of a start are read as neighbours in memory.", fix="Step along index_vector_dim.")
def index_vector_contiguous(operand: Tensor, starts: Tensor, **attrs: Any) -> Tensor:
    at = attrs["index_vector_dim"]
    unaffected(at >= starts.rank - 1)
    moved = starts.like([*starts.shape[:at], *starts.shape[at + 1 :], starts.shape[at]], starts.values)
    return _gathered(operand, moved, attrs, index_vector_dim=starts.rank - 1)


@fault(OP, mistake="The slices are written one after the other.", fix="Put a slice's axes at offset_dims.")
def slices_written_whole(operand: Tensor, starts: Tensor, **attrs: Any) -> Tensor:
    right, offsets = _gathered(operand, starts, attrs), attrs["offset_dims"]
    return right.with_values(permute(right, [at for at in range(right.rank) if at not in offsets] + offsets).values)
