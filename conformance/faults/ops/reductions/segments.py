"""Faults of SEGMENT_SUM and the UNSORTED_SEGMENT ops."""

from itertools import groupby

from opgold.reference.numbers import wrap
from opgold.reference.reductions.folds import (
    Fold,
    greatest,
    greatest_from_finite,
    least,
    least_from_finite,
    product,
    total,
)
from opgold.reference.reductions.segments import fold_segments
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

UNSORTED: dict[str, Fold] = {
    "UNSORTED_SEGMENT_SUM": total,
    "UNSORTED_SEGMENT_PROD": product,
    "UNSORTED_SEGMENT_MAX": greatest_from_finite,
    "UNSORTED_SEGMENT_MIN": least_from_finite,
}


def _count(ids: Tensor, num_segments: Tensor | None = None) -> int:
    return int(num_segments.item if num_segments else max([-1, *ids.values]) + 1)


def _register_any(op: str, fold: Fold) -> None:
    @fault(op, mistake="Each slice overwrites its segment.", fix="Combine it with what the segment holds.")
    def last_slice_wins(data: Tensor, ids: Tensor, num_segments: Tensor | None = None) -> Tensor:
        return fold_segments(lambda group, kind: fold(group[-1:], kind), data, ids, _count(ids, num_segments))

    @fault(
        op,
        mistake="A slice is taken to be as long as the last axis.",
        fix="It spans every axis after those of the ids.",
    )
    def slice_is_one_row(data: Tensor, ids: Tensor, num_segments: Tensor | None = None) -> Tensor:
        unaffected(data.rank <= ids.rank + 1)
        count = _count(ids, num_segments)
        rows = fold_segments(fold, data.like((*ids.shape, data.shape[-1]), data.values), ids, count).values
        right = fold_segments(fold, data, ids, count)
        return right.with_values(rows + [fold([], data.type)] * (right.size - len(rows)))

    @fault(op, mistake="Segment ids are held in a byte.", fix="Keep them in 32 bits.", large=True)
    def ids_in_a_byte(data: Tensor, ids: Tensor, num_segments: Tensor | None = None) -> Tensor:
        unaffected(_count(ids) <= 256)
        narrow = ids.with_values(segment if segment < 0 else wrap(segment, "uint8") for segment in ids.values)
        return fold_segments(fold, data, narrow, _count(ids, num_segments))


def _register_unsorted(op: str, fold: Fold) -> None:
    @fault(op, mistake="A negative id counts from the last segment.", fix="Drop its slice.")
    def negative_id_counts_back(data: Tensor, ids: Tensor, num_segments: Tensor) -> Tensor:
        count = num_segments.item
        return fold_segments(fold, data, ids.with_values(s + count if s < 0 else s for s in ids.values), count)

    @fault(op, mistake="Only -1 drops a slice; lower ids go to segment 0.", fix="Drop the slice of any negative id.")
    def only_minus_one_dropped(data: Tensor, ids: Tensor, num_segments: Tensor) -> Tensor:
        return fold_segments(fold, data, ids.with_values(0 if s < -1 else s for s in ids.values), num_segments.item)

    @fault(op, mistake="The output ends at the highest id.", fix="Its first dim is num_segments.")
    def count_from_highest_id(data: Tensor, ids: Tensor, num_segments: Tensor) -> Tensor:
        return fold_segments(fold, data, ids, _count(ids))

    @fault(
        op, mistake="Each run of equal ids starts its segment afresh.", fix="Initialize the output once, beforehand."
    )
    def ids_assumed_sorted(data: Tensor, ids: Tensor, num_segments: Tensor) -> Tensor:
        runs = [(segment, len(list(run))) for segment, run in groupby(ids.values)]
        last_run = {segment: place for place, (segment, _) in enumerate(runs)}
        kept = [s if last_run[s] == place else -1 for place, (s, length) in enumerate(runs) for _ in range(length)]
        return fold_segments(fold, data, ids.with_values(kept), num_segments.item)

    if fold is not total:

        @fault(op, mistake="A segment without slices is left at 0.", fix="Fill it with the operation's neutral value.")
        def empty_segment_is_zero(data: Tensor, ids: Tensor, num_segments: Tensor) -> Tensor:
            return fold_segments(lambda group, kind: fold(group or [0], kind), data, ids, num_segments.item)


def _register_picking(op: str, fold: Fold) -> None:
    @fault(op, mistake="A segment starts from its first slice.", fix="Start from the far end of the finite range.")
    def infinite_segment_stays(data: Tensor, ids: Tensor, num_segments: Tensor) -> Tensor:
        return fold_segments(fold, data, ids, num_segments.item)


@fault(
    "SEGMENT_SUM", mistake="A sum is written only when the id changes.", fix="Write the last segment after the loop."
)
def last_segment_not_written(data: Tensor, ids: Tensor) -> Tensor:
    count = _count(ids)
    return fold_segments(total, data, ids.with_values(-1 if s == count - 1 else s for s in ids.values), count)


@fault("SEGMENT_SUM", mistake="A segment's first slice is added to the one before.", fix="Compare ids before adding.")
def boundary_one_late(data: Tensor, ids: Tensor) -> Tensor:
    return fold_segments(total, data, ids.with_values([0, *ids.values][:-1]), _count(ids))


_register_picking("UNSORTED_SEGMENT_MAX", greatest)
_register_picking("UNSORTED_SEGMENT_MIN", least)
_register_any("SEGMENT_SUM", total)
for _op, _fold in UNSORTED.items():
    _register_any(_op, _fold)
    _register_unsorted(_op, _fold)
