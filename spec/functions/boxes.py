"""Boxes, given by two opposite corners, and the decisions that non-max suppression makes about them."""

import math
from collections.abc import Sequence

from ..operand import Operand
from ..types import TYPES
from . import function

EPSILON = TYPES["float32"].epsilon
OVERLAP_ULPS = 8
"""Six sides, three areas, the union and the quotient are each rounded."""
EXP_ULPS = 32


@function
def box_area(box: Sequence[float]) -> float:
    return abs((box[2] - box[0]) * (box[3] - box[1]))


@function
def box_overlap(a: Sequence[float], b: Sequence[float]) -> float:
    """Intersection over union."""
    shared = 1.0
    for first, second in ((sorted(a[axis::2]), sorted(b[axis::2])) for axis in (0, 1)):
        shared *= max(0.0, min(first[1], second[1]) - max(first[0], second[0]))
    return shared and shared / (box_area(a) + box_area(b) - shared)


@function
def decay_ulps(sigma: float) -> float:
    """The error of one multiplication by exp(-overlap² / 2σ), whose exponent is at most 1 / 2σ."""
    return 1 + EXP_ULPS + (OVERLAP_ULPS + 1) / sigma if sigma > 0 else 0


@function
def selection_is_close_call(
    boxes: Operand, scores: Operand, selected: Sequence[int], iou_threshold: float, score_threshold: float, sigma: float
) -> bool:
    """Whether a tie, or a rounding in float32, could change which boxes are selected or their order."""
    rivals = {index: (score, 0.0) for index, score in enumerate(scores.values) if score > score_threshold}
    for best in selected:
        top, top_error = rivals.pop(best)
        if any(score + error >= top - top_error for score, error in rivals.values()):
            return True
        for index, (score, error) in list(rivals.items()):
            pair = [*boxes.rows[best], *boxes.rows[index]]
            overlap = box_overlap(pair[:4], pair[4:])
            exact = overlap == iou_threshold and all(abs(corner) <= 64 and corner * 16 % 1 == 0 for corner in pair)
            if abs(overlap - iou_threshold) < OVERLAP_ULPS * EPSILON * overlap and not exact:
                return True
            if overlap >= iou_threshold:
                del rivals[index]
            elif overlap and sigma > 0:
                score *= math.exp(-overlap * overlap / (2 * sigma))
                error += abs(score) * decay_ulps(sigma) * EPSILON + TYPES["float32"].tiny
                if abs(score - score_threshold) <= error:
                    return True
                rivals[index] = score, error
                if score < score_threshold:
                    del rivals[index]
    return False
