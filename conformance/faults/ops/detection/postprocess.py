"""Faults of TFLite_Detection_PostProcess."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from opgold.reference.detection.postprocess import Detection, PostProcess
from opgold.reference.other.non_max_suppression import Box, area, intersection, intersection_over_union
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected

OP = "TFLITE_DETECTION_POSTPROCESS"

Step = Callable[..., Any]


def _in_place_of(step: Step, mistake: str, fix: str) -> Callable[[Step], Step]:
    """Registers a function as a fault that replaces one step of the reference."""

    def register(wrong: Step) -> Step:
        faulty: Any = type(wrong.__name__, (PostProcess,), {step.__name__: wrong})

        def kernel(encodings: Tensor, scores: Tensor, anchors: Tensor, **attrs: Any) -> Any:
            return faulty.of(attrs).run(encodings, scores, anchors)

        kernel.__name__ = wrong.__name__
        return fault(OP, mistake=mistake, fix=fix)(kernel)

    return register


@_in_place_of(
    PostProcess.decoded, "The scales for y and x are exchanged, or those for h and w.", "Read each by its name."
)
def scales_swapped(op: PostProcess, encoding: Sequence[float], anchor: Sequence[float]) -> Box:
    swapped = replace(op, y_scale=op.x_scale, x_scale=op.y_scale, h_scale=op.w_scale, w_scale=op.h_scale)
    return PostProcess.decoded(swapped, encoding, anchor)


@_in_place_of(PostProcess.decoded, "The scales are taken to be 10, 10, 5 and 5.", "Read them from the options.")
def usual_scales_assumed(op: PostProcess, encoding: Sequence[float], anchor: Sequence[float]) -> Box:
    return PostProcess.decoded(replace(op, y_scale=10, x_scale=10, h_scale=5, w_scale=5), encoding, anchor)


@_in_place_of(PostProcess.decoded, "Corners come as x, y.", "Write ymin, xmin, ymax, xmax.")
def corners_x_first(op: PostProcess, encoding: Sequence[float], anchor: Sequence[float]) -> Box:
    top, left, bottom, right = PostProcess.decoded(op, encoding, anchor)
    return [left, top, right, bottom]


@_in_place_of(PostProcess.decoded, "Boxes are clipped to the unit square.", "Leave them as they are decoded.")
def boxes_clipped(op: PostProcess, encoding: Sequence[float], anchor: Sequence[float]) -> Box:
    return [min(max(corner, 0), 1) for corner in PostProcess.decoded(op, encoding, anchor)]


@_in_place_of(PostProcess.without_background, "The background is taken for the last column.", "Skip the first.")
def background_last(op: PostProcess, row: list[float]) -> list[float]:
    return row[: op.num_classes]


@_in_place_of(
    PostProcess.without_background,
    "The first column is skipped even where there is no background.",
    "Skip as many as there are past num_classes.",
)
def background_assumed(op: PostProcess, row: list[float]) -> list[float]:
    return row[1:]


@_in_place_of(PostProcess.ranked, "A score equal to the threshold is dropped.", "Keep it.")
def score_must_pass_the_threshold(op: PostProcess, candidates: list[Detection]) -> list[Detection]:
    return [each for each in PostProcess.ranked(op, candidates) if each.score > op.nms_score_threshold]


@_in_place_of(PostProcess.ranked, "Of equal scores, the later anchor comes first.", "Sort stably.")
def ties_to_the_later_anchor(op: PostProcess, candidates: list[Detection]) -> list[Detection]:
    return sorted(PostProcess.ranked(op, candidates), key=lambda each: (-each.score, each.label, -each.anchor))


@_in_place_of(PostProcess.ranked, "Only max_detections candidates enter the suppression.", "Cut the list after it.")
def cut_before_suppression(op: PostProcess, candidates: list[Detection]) -> list[Detection]:
    return PostProcess.ranked(op, candidates)[: op.max_detections]


@_in_place_of(
    PostProcess.clash, "An overlap equal to the threshold drops a box.", "Keep it, unlike NON_MAX_SUPPRESSION."
)
def overlap_at_the_threshold_drops(op: PostProcess, kept: Box, box: Box) -> bool:
    return intersection_over_union(kept, box) >= op.nms_iou_threshold


@_in_place_of(PostProcess.clash, "The union counts the shared area twice.", "Subtract it from the sum of the areas.")
def union_as_sum(op: PostProcess, kept: Box, box: Box) -> bool:
    return intersection(kept, box) > op.nms_iou_threshold * (area(kept) + area(box))


@_in_place_of(PostProcess.clash, "Boxes that are apart on both axes share a positive area.", "Clamp each side at 0.")
def negative_sides_multiplied(op: PostProcess, kept: Box, box: Box) -> bool:
    height, width = (min(kept[at + 2], box[at + 2]) - max(kept[at], box[at]) for at in (0, 1))
    return height * width > op.nms_iou_threshold * (area(kept) + area(box) - height * width) > 0


@_in_place_of(PostProcess.selected, "A box that was dropped still drops others.", "Compare with selected boxes only.")
def dropped_boxes_suppress(op: PostProcess, candidates: list[Detection], boxes: list[Box]) -> list[Detection]:
    ranked = op.ranked(candidates)[: 8 * op.max_detections]
    clear = [
        each
        for place, each in enumerate(ranked)
        if not any(
            op.clash(boxes[other.anchor], boxes[each.anchor]) for other in ranked[:place] if other.label == each.label
        )
    ]
    return PostProcess.selected(op, clear, boxes)


@_in_place_of(PostProcess.selected, "Regular suppression lets one class drop another's box.", "Treat each by itself.")
def classes_suppress_each_other(op: PostProcess, candidates: list[Detection], boxes: list[Box]) -> list[Detection]:
    unaffected(not op.use_regular_nms)
    kept: list[Detection] = []
    for each in PostProcess.selected(op, candidates, boxes):
        if not any(op.clash(boxes[other.anchor], boxes[each.anchor]) for other in kept):
            kept.append(each)
    return kept


@_in_place_of(PostProcess.selected, "Regular suppression lists its results by class.", "Sort them all by score.")
def listed_by_class(op: PostProcess, candidates: list[Detection], boxes: list[Box]) -> list[Detection]:
    return sorted(PostProcess.selected(op, candidates, boxes), key=lambda each: each.label)


@_in_place_of(PostProcess.best_classes, "Of an anchor's equal scores, the last class wins.", "Take the first.")
def ties_to_the_later_class(op: PostProcess, anchor: int, row: list[float]) -> list[Detection | None]:
    mirrored = PostProcess.best_classes(op, anchor, row[::-1])
    return [each and each._replace(label=len(row) - 1 - each.label) for each in mirrored]


@_in_place_of(
    PostProcess.best_classes, "An anchor gets a slot for its best class alone.", "Fill one for each of its best."
)
def one_class_per_anchor(op: PostProcess, anchor: int, row: list[float]) -> list[Detection | None]:
    return PostProcess.best_classes(op, anchor, row)[:1]


@fault(OP, mistake="Encodings are read four numbers apart, though they have key points.", fix="Step by their last dim.")
def key_points_not_skipped(encodings: Tensor, scores: Tensor, anchors: Tensor, **attrs: Any) -> list[Tensor]:
    packed = encodings.like([*encodings.shape[:2], 4], encodings.values[: anchors.size])
    return PostProcess.of(attrs).run(packed, scores, anchors)


@fault(OP, mistake="Classes are numbered with the background.", fix="Give the first class after it the number 0.")
def classes_count_the_background(encodings: Tensor, scores: Tensor, anchors: Tensor, **attrs: Any) -> list[Tensor]:
    boxes, classes, *rest = PostProcess.of(attrs).run(encodings, scores, anchors)
    return [
        boxes,
        classes.with_values(label + scores.shape[2] - attrs["num_classes"] for label in classes.values),
        *rest,
    ]


@fault(OP, mistake="The count is always max_detections.", fix="Give the number that were selected.")
def count_is_the_limit(encodings: Tensor, scores: Tensor, anchors: Tensor, **attrs: Any) -> list[Tensor]:
    *lists, count = PostProcess.of(attrs).run(encodings, scores, anchors)
    return [*lists, count.with_values([attrs["max_detections"]])]
