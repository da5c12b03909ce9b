"""Faults of CUMSUM."""

from itertools import accumulate
from operator import sub
from typing import Any

from opgold.reference.numbers import f32
from opgold.reference.reductions.cumsum import cumsum, map_lines
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

BLOCK = 16


@fault("CUMSUM", mistake="The reversed sums are not turned back.", fix="Write each sum where its element was.")
def reverse_not_undone(x: Tensor, axis: Tensor, *, exclusive: bool, reverse: bool) -> Tensor:
    unaffected(not reverse)
    return map_lines(lambda line: line[::-1], cumsum(x, axis, exclusive=exclusive, reverse=True), axis.item)


@fault("CUMSUM", mistake="Exclusive sums shift forwards, in reverse too.", fix="Shift in the direction of the scan.")
def exclusive_shifts_forwards(x: Tensor, axis: Tensor, *, exclusive: bool, reverse: bool) -> Tensor:
    unaffected(not (exclusive and reverse))
    return map_lines(lambda line: [0, *line][:-1], cumsum(x, axis, exclusive=False, reverse=True), axis.item)


@fault(
    "CUMSUM",
    mistake="An exclusive sum is the inclusive one minus the element, which cancels in floats.",
    fix="Write the running sum before adding the element.",
)
def exclusive_by_subtraction(x: Tensor, axis: Tensor, *, exclusive: bool, reverse: bool) -> Tensor:
    unaffected(not (exclusive and x.is_float))
    return x.with_values(map(sub, map(f32, cumsum(x, axis, exclusive=False, reverse=reverse).values), x.values))


@fault(
    "CUMSUM", mistake=f"The scan starts afresh in each block of {BLOCK}.", fix="Carry each block's total into the next."
)
def carry_lost_between_blocks(x: Tensor, axis: Tensor, *, exclusive: bool, reverse: bool) -> Tensor:
    unaffected(x.shape[axis.item] <= BLOCK)
    direction = -1 if reverse else 1

    def scan(line: list[Any]) -> list[Any]:
        ordered = line[::direction]
        blocks = (list(accumulate(ordered[at : at + BLOCK], initial=0)) for at in range(0, len(line), BLOCK))
        return [value for sums in blocks for value in (sums[:-1] if exclusive else sums[1:])][::direction]

    return map_lines(scan, x, axis.item)


@fault("CUMSUM", mistake="The running sum is not reset between rows.", fix="Start each line at zero.")
def sum_carried_across_rows(x: Tensor, axis: Tensor, *, exclusive: bool, reverse: bool) -> Tensor:
    unaffected(axis.item not in (-1, x.rank - 1))
    flat = x.like([x.size], x.values)
    return x.with_values(cumsum(flat, axis.with_values([0]), exclusive=exclusive, reverse=reverse).values)
