"""NON_MAX_SUPPRESSION_V4 and NON_MAX_SUPPRESSION_V5."""

import math
from collections.abc import Callable
from typing import TypeAlias

from ..registry import op
from ..tensor import Tensor

Box: TypeAlias = list[float]
"""Two opposite corners, as y, x, y, x."""


def area(box: Box) -> float:
    return abs((box[2] - box[0]) * (box[3] - box[1]))


def intersection(a: Box, b: Box) -> float:
    sides = (min(max(a[i::2]), max(b[i::2])) - max(min(a[i::2]), min(b[i::2])) for i in (0, 1))
    return math.prod(max(side, 0.0) for side in sides)


def intersection_over_union(a: Box, b: Box) -> float:
    shared = intersection(a, b)
    return shared / (area(a) + area(b) - shared) if shared else 0.0


def suppress(
    boxes: Tensor,
    scores: Tensor,
    slots: int,
    iou_threshold: float,
    score_threshold: float,
    sigma: float,
    overlap_of: Callable[[Box, Box], float] = intersection_over_union,
) -> list[Tensor]:
    """Takes the best box, drops those that overlap it too far, lowers the scores of the rest, and repeats."""
    corners = boxes.rows()
    candidates = dict(enumerate(scores.values))
    selected: dict[int, float] = {}
    while len(selected) < slots:
        candidates = {index: score for index, score in candidates.items() if score > score_threshold}
        if not candidates:
            break
        best = max(candidates, key=candidates.__getitem__)
        selected[best] = candidates.pop(best)
        for index in list(candidates):
            overlap = overlap_of(corners[best], corners[index])
            if overlap >= iou_threshold:
                del candidates[index]
            elif sigma > 0:
                candidates[index] *= math.exp(-(overlap**2) / (2 * sigma))
    padding = [0] * (slots - len(selected))
    return [
        Tensor("int32", (slots,), [*selected, *padding]),
        scores.like((slots,), [*selected.values(), *padding]),
        Tensor("int32", (), [len(selected)]),
    ]


@op("NON_MAX_SUPPRESSION_V4")
def hard_suppression(
    boxes: Tensor, scores: Tensor, max_output_size: Tensor, iou_threshold: Tensor, score_threshold: Tensor
) -> list[Tensor]:
    indices, _, count = suppress(boxes, scores, max_output_size.item, iou_threshold.item, score_threshold.item, 0)
    return [indices, count]


@op("NON_MAX_SUPPRESSION_V5")
def soft_suppression(
    boxes: Tensor,
    scores: Tensor,
    max_output_size: Tensor,
    iou_threshold: Tensor,
    score_threshold: Tensor,
    sigma: Tensor,
) -> list[Tensor]:
    return suppress(boxes, scores, max_output_size.item, iou_threshold.item, score_threshold.item, sigma.item)
