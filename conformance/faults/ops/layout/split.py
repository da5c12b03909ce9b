"""Faults of SPLIT and SPLIT_V."""

import math
from itertools import accumulate
from typing import Any

from opgold.reference.layout.split import cut, split, split_v
from opgold.reference.tensor import Tensor
from opgold.reference.walk import take_along

from ...fault import fault, unaffected


def _right(operands: tuple[Tensor, ...], num_splits: int) -> tuple[Tensor, int, list[Tensor]]:
    """The input, the axis and the right parts, for either op."""
    if len(operands) == 2:
        axis, x = operands
        return x, axis.item % x.rank, split(axis, x, num_splits=num_splits)
    x, sizes, axis = operands
    return x, axis.item % x.rank, split_v(x, sizes, axis)


def _from_starts(x: Tensor, axis: int, parts: list[Tensor], starts: Any) -> list[Tensor]:
    return [take_along(x, axis, range(start, start + part.shape[axis])) for part, start in zip(parts, starts)]


@fault(
    "SPLIT",
    "SPLIT_V",
    mistake="Each part is copied as one block, which is right only along the first axis.",
    fix="Copy a piece of each part for every index of the axes before `axis`.",
)
def parts_as_blocks(*operands: Tensor, num_splits: int) -> list[Tensor]:
    x, _, parts = _right(operands, num_splits)
    starts = accumulate((part.size for part in parts), initial=0)
    return [part.with_values(x.values[start : start + part.size]) for part, start in zip(parts, starts)]


@fault(
    "SPLIT",
    "SPLIT_V",
    mistake="A part's offset is not multiplied by the size of the axes after `axis`.",
    fix="Advance by size × inner elements.",
)
def offset_without_inner_size(*operands: Tensor, num_splits: int) -> list[Tensor]:
    x, axis, parts = _right(operands, num_splits)
    rows = x.like([math.prod(x.shape[:axis]), math.prod(x.shape[axis:])], x.values).rows()
    starts = accumulate((part.shape[axis] for part in parts), initial=0)
    return [
        part.with_values(value for row in rows for value in row[start : start + math.prod(part.shape[axis:])])
        for part, start in zip(parts, starts)
    ]


@fault(
    "SPLIT",
    "SPLIT_V",
    mistake="A part starts at the size of the part before it, not at the sum of all before it.",
    fix="Add each size to the offset.",
)
def offset_not_accumulated(*operands: Tensor, num_splits: int) -> list[Tensor]:
    x, axis, parts = _right(operands, num_splits)
    return _from_starts(x, axis, parts, [0, *(part.shape[axis] for part in parts)])


@fault("SPLIT", mistake="Slices are dealt to the outputs in turn.", fix="Give each output a run of adjacent slices.")
def parts_interleaved(axis: Tensor, x: Tensor, *, num_splits: int) -> list[Tensor]:
    at = axis.item % x.rank
    return [take_along(x, at, range(part, x.shape[at], num_splits)) for part in range(num_splits)]


@fault(
    "SPLIT_V",
    mistake="An inferred size is -1 when the offsets of later parts are summed.",
    fix="Resolve the -1 before computing any offset.",
)
def offsets_before_inference(x: Tensor, sizes: Tensor, axis: Tensor) -> list[Tensor]:
    unaffected(-1 not in sizes.values[:-1])
    starts = (max(0, start) for start in accumulate(sizes.values, initial=0))
    return _from_starts(x, axis.item % x.rank, split_v(x, sizes, axis), starts)


@fault(
    "SPLIT_V",
    mistake="An inferred size is what the sizes before it leave, whatever follows.",
    fix="Subtract every other size from the dim.",
)
def inferred_from_earlier_sizes(x: Tensor, sizes: Tensor, axis: Tensor) -> list[Tensor]:
    unaffected(-1 not in sizes.values[:-1])
    parts, at, slot = split_v(x, sizes, axis), axis.item % x.rank, sizes.values.index(-1)
    parts[slot] = take_along(x, at, range(sum(sizes.values[:slot]), x.shape[at]))
    return parts


@fault("SPLIT_V", mistake="The loop over outputs stops at a size of 0.", fix="Skip an empty part and go on.")
def stops_at_empty_part(x: Tensor, sizes: Tensor, axis: Tensor) -> list[Tensor]:
    parts = split_v(x, sizes, axis)
    first = next(index for index, part in enumerate(parts) if not part.size)
    return parts[:first] + [part.with_values([0] * part.size) for part in parts[first:]]


@fault(
    "SPLIT_V",
    mistake="When the dim divides evenly, the equal split's fast path runs whatever the sizes are.",
    fix="Take it only when all sizes are equal.",
)
def even_split_assumed(x: Tensor, sizes: Tensor, axis: Tensor) -> list[Tensor]:
    unaffected(x.shape[axis.item] % sizes.size)
    return cut(x, axis.item, [x.shape[axis.item] // sizes.size] * sizes.size)
