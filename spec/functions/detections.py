"""What a detection post-process decides, and which of its results rounding could change."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..operand import Operand, reals_of
from . import function
from .boxes import EPSILON

if TYPE_CHECKING:
    from ..tensor import Array

_OVERLAP_ULPS = 16
"""Of a box's size over its shorter side, whose two corners are each rounded a few times."""


@function
def decoded_boxes(encodings: Operand, anchors: Operand, scales: Sequence[float]) -> "Array":
    """A row for each anchor: four corners, and the size that their errors grow with."""
    import numpy as np

    with np.errstate(all="ignore"):
        steps, (centres, sides) = reals_of(encodings)[0, :, :4] / scales, np.hsplit(reals_of(anchors), 2)
        shifts, halves = steps[:, :2] * sides, np.exp(steps[:, 2:]) * sides / 2
        sizes = (abs(centres) + abs(shifts) + abs(halves) * (1 + abs(steps[:, 2:]))).max(axis=1, keepdims=True)
        return np.hstack([centres + shifts - halves, centres + shifts + halves, sizes])


@function
def is_within(numbers: "Array", limit: float) -> bool:
    return bool((abs(numbers) <= limit).all())


@function
def filled_slots(slots: int, count: int, per_detection: int, classes: int) -> list[int]:
    return [at for at in range(min(slots, count * per_detection)) if at % per_detection < classes]


@function
def anchors_of(boxes: Operand, slots: Sequence[int], decoded: "Array") -> list[int]:
    """For each of those slots, the first anchor that gives its box."""
    return [int(abs(decoded[:, :4] - box).max(axis=1).argmin()) for box in reals_of(boxes)[0, slots]]


@function
def slot_magnitudes(output: Operand, judged: Sequence[int], sizes: Sequence[float]) -> "Array":
    """Those sizes for the first of the judged slots, then 0, and infinity for a slot that is not judged."""
    import numpy as np

    magnitudes = np.full(output.shape[1], math.inf)
    magnitudes[judged] = [*sizes, *[0] * (len(judged) - len(sizes))]
    return magnitudes.reshape(1, -1, *[1] * (output.rank - 2))


@function
def overlap_is_close_call(
    decoded: "Array", scores: Operand, selected: Sequence[tuple[int, list[int]]], least: float, threshold: float
) -> bool:
    """Whether a selected box overlaps one with a score of `least` or more by about the threshold.

    Each of `selected` is an anchor, with the columns of the scores in which it has rivals.
    """
    import numpy as np

    table = reals_of(scores)[0].astype(np.float32)
    corners, sides = decoded[:, :4], decoded[:, 2:4] - decoded[:, :2]
    on_grid = ((corners * 64 % 1 == 0) & (abs(corners) <= 16)).all(axis=1)
    with np.errstate(all="ignore"):
        errors = _OVERLAP_ULPS * EPSILON * np.where(sides.all(axis=1), decoded[:, 4] / sides.min(axis=1), 0)
        for anchor, columns in selected:
            own = corners[anchor]
            shared = (np.minimum(corners[:, 2:], own[2:]) - np.maximum(corners[:, :2], own[:2])).clip(0).prod(axis=1)
            overlaps = shared / (sides.prod(axis=1) + sides[anchor].prod() - shared)
            is_close = (shared > 0) & (abs(overlaps - threshold) <= errors + errors[anchor])
            is_exact = (on_grid & on_grid[anchor] & (overlaps == threshold)) | (corners == own).all(axis=1)
            if (table[is_close & ~is_exact][:, columns] >= least).any():
                return True
    return False


@function
def best_classes_tie(scores: Operand, classes: int, places: int, best: Sequence[float]) -> bool:
    """Whether two of the `places` + 1 greatest scores are equal, at an anchor whose greatest is among `best`."""
    import numpy as np

    ranked = -np.sort(-reals_of(scores)[0, :, -classes:].astype(np.float32))[:, : places + 1]
    return bool((np.diff(ranked[np.isin(ranked[:, 0], best)]) == 0).any())


@function
def dequantizes_exactly(x: Operand) -> bool:
    """Whether code × scale − zero point × scale is what the definition gives, as a vector loop may compute it."""
    return not x.zero_point or math.frexp(x.scale or 1)[0] * 2**16 % 1 == 0
