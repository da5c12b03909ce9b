"""Faults of NON_MAX_SUPPRESSION_V4 and NON_MAX_SUPPRESSION_V5."""

import math
from collections.abc import Callable
from typing import Any

from opgold.reference.other.non_max_suppression import Box, area, intersection, intersection_over_union, suppress
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

V4, V5 = "NON_MAX_SUPPRESSION_V4", "NON_MAX_SUPPRESSION_V5"


def _run(
    operands: tuple[Tensor, ...],
    overlap_of: Callable[[Box, Box], float] = intersection_over_union,
    **changed: Any,
) -> list[Tensor]:
    """Either op, with another measure of overlap or other limits."""
    boxes, scores, *scalars = operands
    limits = dict(zip(("slots", "iou_threshold", "score_threshold", "sigma"), (scalar.item for scalar in scalars)))
    outputs = suppress(boxes, scores, **({"sigma": 0} | limits | changed), overlap_of=overlap_of)
    return outputs if "sigma" in limits else outputs[::2]


@fault(V4, V5, mistake="An overlap equal to the threshold keeps the box.", fix="Drop it: TFLite compares with >=.")
def overlap_at_threshold_kept(*operands: Tensor) -> list[Tensor]:
    return _run(operands, iou_threshold=math.nextafter(operands[3].item, math.inf))


@fault(V4, V5, mistake="A score equal to the threshold is a candidate.", fix="A candidate's score is above it.")
def score_at_threshold_kept(*operands: Tensor) -> list[Tensor]:
    return _run(operands, score_threshold=math.nextafter(operands[4].item, -math.inf))


@fault(V4, V5, mistake="The first corner is taken to be the lesser one.", fix="Sort each box's coordinates per axis.")
def corners_assumed_ordered(*operands: Tensor) -> list[Tensor]:
    def overlap(a: Box, b: Box) -> float:
        return intersection_over_union(a, b) if all(box[0] < box[2] and box[1] < box[3] for box in (a, b)) else 0.0

    return _run(operands, overlap)


@fault(V4, V5, mistake="The union counts the shared area twice.", fix="Subtract the intersection from the two areas.")
def union_is_sum_of_areas(*operands: Tensor) -> list[Tensor]:
    return _run(operands, lambda a, b: intersection(a, b) and intersection(a, b) / (area(a) + area(b)))


@fault(
    V4, V5, mistake="Sides are counted in pixels, as end - start + 1.", fix="Coordinates are real numbers: add nothing."
)
def sides_one_longer(*operands: Tensor) -> list[Tensor]:
    def grown(box: Box) -> Box:
        return [min(box[::2]), min(box[1::2]), max(box[::2]) + 1, max(box[1::2]) + 1]

    return _run(operands, lambda a, b: intersection_over_union(grown(a), grown(b)))


@fault(V4, V5, mistake="Two negative sides multiply to a positive intersection.", fix="Clamp each side at zero first.")
def disjoint_boxes_intersect(*operands: Tensor) -> list[Tensor]:
    def overlap(a: Box, b: Box) -> float:
        shared = max(0, math.prod(min(max(a[i::2]), max(b[i::2])) - max(min(a[i::2]), min(b[i::2])) for i in (0, 1)))
        return shared and shared / (area(a) + area(b) - shared)

    return _run(operands, overlap)


@fault(V4, V5, mistake="Unused slots hold -1.", fix="Fill them with zeros.")
def padded_with_minus_one(*operands: Tensor) -> list[Tensor]:
    indices, *others = _run(operands)
    count = others[-1].item
    return [indices.with_values(indices.values[:count] + [-1] * (indices.size - count)), *others]


@fault(V4, V5, mistake="Only the best max_output_size boxes are candidates.", fix="Stop when that many are selected.")
def candidates_cut_first(boxes: Tensor, scores: Tensor, *limits: Tensor) -> list[Tensor]:
    unaffected(limits[0].item >= scores.size)
    first_left_out = sorted(scores.values, reverse=True)[limits[0].item]
    return _run((boxes, scores, *limits), score_threshold=max(first_left_out, limits[2].item))


@fault(V5, mistake="Scores decay by exp(-overlap² / sigma).", fix="The divisor is twice sigma.")
def sigma_not_doubled(*operands: Tensor) -> list[Tensor]:
    return _run(operands, sigma=operands[5].item / 2)


@fault(V5, mistake="With a sigma, the overlap threshold is ignored.", fix="TFLite applies both.")
def soft_ignores_threshold(*operands: Tensor) -> list[Tensor]:
    unaffected(not operands[5].item)
    return _run(operands, iou_threshold=math.inf)


@fault(V5, mistake="The selected boxes' input scores are returned.", fix="Return the lowered scores.")
def original_scores_returned(*operands: Tensor) -> list[Tensor]:
    indices, scores, count = _run(operands)
    originals = [operands[1].values[index] for index in indices.values[: count.item]]
    return [indices, scores.with_values(originals + scores.values[count.item :]), count]
