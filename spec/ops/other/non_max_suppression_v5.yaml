op: NON_MAX_SUPPRESSION_V5
summary: Selects boxes by falling score; a selected box drops those that overlap it too far and lowers the others' scores.
use: [box_suppression]
options: NonMaxSuppressionV5Options

inputs:
  sigma: {type: T, part: parameter}
outputs:
  selected_indices: {type: int32, part: index, shape: [max_output_size.item]}
  selected_scores: {type: T, shape: [max_output_size.item]}
  valid_outputs: {type: int32, part: index, shape: []}

let:
  softness: sigma.item
rules:
  single_sigma:
    holds: sigma.size == 1
  sigma_not_negative:
    holds: not sigma.item < 0
undefined:
  sigma_out_of_range:
    kind: ambiguous
    when: sigma.has_nan or sigma.has_subnormal
    why: Its reciprocal is not a finite float32.
  negative_score_decays:
    kind: ambiguous
    when: softness > 0 and any(score_threshold.item < score < 0 for score in scores.values)
    why: Decay raises a negative score, so the order depends on when a kernel applies it.

ordinary:
  holds:
    scalar_limits: max_output_size.rank == iou_threshold.rank == score_threshold.rank == sigma.rank == 0

tolerance:
  why: A score is multiplied by one exponential of a rounded overlap for each box selected before it.
  float: {ulps: "max(valid_outputs.item - 1, 0) * decay_ulps(softness)"}

examples:
  decay_changes_the_order:
    why: The second box overlaps the first by a half, so its score is multiplied by exp(-0.5² / (2 × 0.125)).
    inputs:
      boxes: [[0, 0, 1, 2], [0, 0, 1, 1], [5, 5, 6, 6]]
      scores: [1, 0.75, 0.5]
      max_output_size: 4
      iou_threshold: 1
      score_threshold: 0
      sigma: 0.125
    outputs: [[0, 2, 1, 0], [1, 0.5, 0.75 * exp(-1), 0], 3]
  decay_below_the_threshold:
    inputs:
      boxes: [[0, 0, 1, 2], [0, 0, 1, 1]]
      scores: [1, 0.75]
      max_output_size: 2
      iou_threshold: 1
      score_threshold: 0.5
      sigma: 0.125
    outputs: [[0, 0], [1, 0], 1]
  box_without_area:
    inputs:
      boxes: [[0, 0, 0, 2], [0, 0, 1, 1]]
      scores: [0.75, 0.5]
      max_output_size: 2
      iou_threshold: 0.5
      score_threshold: 0
      sigma: 0
    outputs: [[0, 1], [0.75, 0.5], 2]
