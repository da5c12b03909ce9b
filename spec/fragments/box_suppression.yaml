# NON_MAX_SUPPRESSION_V4 and V5.
takes:
  selected_indices: The output of the chosen boxes.
  valid_outputs: The output that counts them.
  softness: V5's sigma, or 0.
types:
  - T: [float32]

inputs:
  boxes: {type: T, layout: [box, coordinate]}
  scores: {type: T, layout: [box]}
  max_output_size: {type: int32, part: parameter}
  iou_threshold: {type: T, part: parameter}
  score_threshold: {type: T, part: parameter}

let:
  selected: selected_indices.values[:valid_outputs.item]
rules:
  four_coordinates_per_box:
    holds: boxes.rank == 2 and boxes.shape[1] == 4
  one_score_per_box:
    holds: scores.shape == boxes.shape[:1]
  single_limits:
    holds: max_output_size.size == iou_threshold.size == score_threshold.size == 1
  size_not_negative:
    holds: max_output_size.item >= 0
undefined:
  not_numbers:
    kind: ambiguous
    when: boxes.has_nan or boxes.has_inf or scores.has_nan or scores.has_inf or score_threshold.has_nan
    why: Such a box has no area, and such a score no rank or no decay.
  area_out_of_range:
    kind: ambiguous
    when: boxes.largest > 1e18 or any(0 < box_area(box) < 1e-30 for box in boxes.rows)
    why: An area or an intersection may overflow or underflow in float32.
  iou_threshold_out_of_range:
    kind: ambiguous
    when: not 0 <= iou_threshold.item <= 1
    why: An overlap lies between 0 and 1. Above that, TFLite selects the best box again and again.
  close_call:
    kind: ambiguous
    when: selection_is_close_call(boxes, scores, selected, iou_threshold.item, score_threshold.item, softness)
    why: >
      TFLite takes equal scores in the order of its C++ library's heap, and float32 may round an overlap or a lowered
      score to either side of what it is compared with.
