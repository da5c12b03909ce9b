"""The custom op TFLite_Detection_PostProcess."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..numbers import f32
from ..other.non_max_suppression import Box, intersection_over_union
from ..registry import op
from ..tensor import Tensor


class Detection(NamedTuple):
    anchor: int
    label: int
    score: float


def real_rows(x: Tensor) -> list[list[float]]:
    """Codes become float32 first, since a score is compared with a threshold as one."""
    if x.is_float:
        return x.rows()
    reals = {code: f32((code - x.zero_point) * x.scale) for code in set(x.values)}
    return x.with_values(map(reals.__getitem__, x.values)).rows()


@dataclass
class PostProcess:
    """The op's options, and its steps."""

    max_detections: int
    max_classes_per_detection: int
    detections_per_class: int
    use_regular_nms: bool
    nms_score_threshold: float
    nms_iou_threshold: float
    num_classes: int
    y_scale: float
    x_scale: float
    h_scale: float
    w_scale: float

    @classmethod
    def of(cls, attrs: dict[str, Any]) -> "PostProcess":
        """A model may hold an option as a double, and TFLite reads a float."""
        options = (attrs[name] for name in cls.__dataclass_fields__)
        read: list[Any] = [f32(value) if isinstance(value, float) else value for value in options]
        return cls(*read)

    def run(self, encodings: Tensor, scores: Tensor, anchors: Tensor) -> list[Tensor]:
        boxes = list(map(self.decoded, real_rows(encodings), real_rows(anchors)))
        rows = list(map(self.without_background, real_rows(scores)))
        if self.use_regular_nms:
            selected = self.selected(
                [Detection(at, *each) for at, row in enumerate(rows) for each in enumerate(row)], boxes
            )
            slots: list[Detection | None] = [*selected]
        else:
            selected = self.selected([Detection(at, 0, max(row)) for at, row in enumerate(rows)], boxes)
            slots = [slot for each in selected for slot in self.best_classes(each.anchor, rows[each.anchor])]
        size = self.max_detections * self.max_classes_per_detection
        slots += [None] * (size - len(slots))
        return [
            Tensor("float32", (1, size, 4), [x for slot in slots for x in (boxes[slot.anchor] if slot else [0] * 4)]),
            Tensor("float32", (1, size), [slot.label if slot else 0 for slot in slots]),
            Tensor("float32", (1, size), [slot.score if slot else 0 for slot in slots]),
            Tensor("float32", (1,), [len(selected)]),
        ]

    def decoded(self, encoding: Sequence[float], anchor: Sequence[float]) -> Box:
        """Both give a centre's y and x, a height and a width. Any further numbers of an encoding are key points."""
        y, x, height, width = anchor
        centres = y + encoding[0] / self.y_scale * height, x + encoding[1] / self.x_scale * width
        sides = math.exp(encoding[2] / self.h_scale) * height, math.exp(encoding[3] / self.w_scale) * width
        return [centre + way * side / 2 for way in (-1, 1) for centre, side in zip(centres, sides)]

    def without_background(self, row: list[float]) -> list[float]:
        return row[-self.num_classes :]

    def ranked(self, candidates: list[Detection]) -> list[Detection]:
        passing = (each for each in candidates if each.score >= self.nms_score_threshold)
        return sorted(passing, key=lambda each: (-each.score, each.label, each.anchor))

    def clash(self, kept: Box, box: Box) -> bool:
        return intersection_over_union(kept, box) > self.nms_iou_threshold

    def selected(self, candidates: list[Detection], boxes: list[Box]) -> list[Detection]:
        """From the best down, each that clashes with none that was selected for its label."""
        selected: list[Detection] = []
        by_label: dict[int, list[Box]] = {}
        for each in self.ranked(candidates):
            if len(selected) == self.max_detections:
                break
            rivals = by_label.setdefault(each.label, [])
            is_full = self.use_regular_nms and len(rivals) == self.detections_per_class
            if not (is_full or any(self.clash(rival, boxes[each.anchor]) for rival in rivals)):
                selected.append(each)
                rivals.append(boxes[each.anchor])
        return selected

    def best_classes(self, anchor: int, row: list[float]) -> list[Detection | None]:
        """One anchor's slots. Only its best score has to reach the threshold."""
        best = sorted((Detection(anchor, *each) for each in enumerate(row)), key=lambda each: -each.score)
        return [*best, *[None] * self.max_classes_per_detection][: self.max_classes_per_detection]


@op("TFLITE_DETECTION_POSTPROCESS")
def postprocess(box_encodings: Tensor, class_scores: Tensor, anchors: Tensor, **attrs: Any) -> list[Tensor]:
    return PostProcess.of(attrs).run(box_encodings, class_scores, anchors)
