"""What TFLite computes for NON_MAX_SUPPRESSION and RFFT2D."""

import math

from opgold.reference.other.non_max_suppression import area, suppress
from opgold.reference.tensor import Tensor

from ..fault import instead


@instead("NON_MAX_SUPPRESSION_V4", "NON_MAX_SUPPRESSION_V5")
def flat_box_repeats(
    boxes: Tensor, scores: Tensor, slots: Tensor, iou: Tensor, least_score: Tensor, sigma: Tensor | None = None
) -> list[Tensor]:
    """Until there are as many selections as there were candidates."""
    *lists, count = suppress(boxes, scores, slots.item, iou.item, least_score.item, sigma.item if sigma else 0)
    corners = boxes.rows()
    flat = next(place for place, index in enumerate(lists[0].values) if not area(corners[index]))
    total = min(slots.item, sum(score > least_score.item for score in scores.values))
    repeated = [
        each.with_values(each.values[min(place, flat)] if place < total else 0 for place in range(slots.item))
        for each in lists[: 2 if sigma else 1]
    ]
    return [*repeated, count.with_values([total])]


@instead("RFFT2D")
def column_only_unpacked(x: Tensor, fft_length: Tensor, *, out: Tensor) -> Tensor:
    """Nothing is transformed. What remains is the last step, which mixes each row with its mirror image."""
    height, rows = fft_length.item, x.rows()
    values: list[complex] = []
    for matrix in range(math.prod(x.shape[:-2])):
        column = [sum(row[:1]) for row in rows[matrix * x.shape[-2] : (matrix + 1) * x.shape[-2]]] + [0] * height
        for u in range(height):
            side = 0 if 2 * u == height else -1 if 2 * u < height else 1
            values.append((column[u] + column[-u % height]) / 2 * complex(1, side))
    return out.like((*x.shape[:-2], height, 1), values)
