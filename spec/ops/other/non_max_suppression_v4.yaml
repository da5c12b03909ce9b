op: NON_MAX_SUPPRESSION_V4
summary: Selects boxes by falling score, dropping each one whose overlap with a selected box reaches a threshold.
use: [box_suppression]
options: NonMaxSuppressionV4Options

outputs:
  selected_indices: {type: int32, part: index, shape: [max_output_size.item]}
  valid_outputs: {type: int32, part: index, shape: []}

let:
  softness: 0

ordinary:
  holds:
    scalar_limits: max_output_size.rank == iou_threshold.rank == score_threshold.rank == 0

examples:
  chain:
    why: The second box overlaps both others by a third. Once dropped, it drops nothing.
    inputs:
      boxes: [[0, 2, 1, 4], [0, 1, 1, 3], [0, 0, 1, 2]]
      scores: [0.25, 0.5, 0.75]
      max_output_size: 3
      iou_threshold: 0.25
      score_threshold: 0
    outputs: [[2, 0, 0], 2]
  at_both_thresholds:
    why: An overlap equal to its threshold drops the box, and so does a score equal to its threshold.
    inputs:
      boxes: [[0, 0, 1, 1], [0, 0, 1, 2], [5, 5, 6, 6]]
      scores: [0.5, 0.75, 0.25]
      max_output_size: 3
      iou_threshold: 0.5
      score_threshold: 0.25
    outputs: [[1, 0, 0], 1]
  box_without_area:
    inputs:
      boxes: [[0, 0, 0, 2], [0, 0, 1, 1]]
      scores: [0.75, 0.5]
      max_output_size: 2
      iou_threshold: 0.5
      score_threshold: 0
    outputs: [[0, 1], 2]
