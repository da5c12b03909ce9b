# NON_MAX_SUPPRESSION_V4 and V5.
patterns: [distinct, neighbours, rising, falling]
work: 30 * scores.size * max(1, min(max_output_size.item, scores.size))

draw:
  drawn_count: dim(high=12)
  # Thousands of boxes reach past 64 KiB, and the best of them stand there.
  many: drawn_count > 2000
  box_count: drawn_count + 100 * many
  on_grid: chance(0.4)
  lowest_score: pick([0, -1], weights=[3, 1])
inputs:
  boxes: {shape: [box_count, 4], value: "crowded_boxes(box_count, on_grid)"}
  scores:
    shape: [box_count]
    value: "[b / 8192 for b in range(box_count)] if many else data(low=lowest_score, high=1)"
  max_output_size:
    value: >
      3 if many
      else pick([min(box_count, 40), between(1, 4), min(box_count, 40) + between(1, 3), 0], weights=[5, 4, 4, 1])
    constant: either
  iou_threshold:
    value: pick([0.5, 0.25, 1, 0], weights=[4, 4, 1, 1]) if on_grid else real(0.05, 0.8)
    constant: either
  score_threshold:
    value: pick([0, real(lowest_score, 0.6), pick([0] + scores.values[:8]), -inf, 2], weights=[4, 4, 4, 2, 1])
    constant: either

rules:
  four_coordinates_per_box:
    breaks: [{boxes.shape: [scores.size, 3]}, {boxes.shape: [scores.size, 5]}]
  one_score_per_box:
    breaks: [{scores.shape: [scores.size + 1]}, {when: scores.size > 1, scores.shape: [scores.size - 1]}]
  single_limits:
    breaks: [{iou_threshold.value: [0.5, 0.25]}, {max_output_size.value: [1, 2]}]
  size_not_negative:
    breaks: [{max_output_size.value: -1}]

let:
  candidates: sum(score > score_threshold.item for score in scores.values)
  first_overlaps: >
    [box_overlap(boxes.rows[selected[0]], box) for b, box in enumerate(boxes.rows)
     if b != selected[0] and scores.values[b] > score_threshold.item] if selected and max_output_size.item > 1 else []
cover:
  suppression: 1 < len(selected) < min(candidates, max_output_size.item)
  cut_by_the_size: 0 < len(selected) == max_output_size.item < candidates
  padded_output: 0 < len(selected) < max_output_size.item
  more_slots_than_boxes: max_output_size.item > scores.size > 0
  no_slots: max_output_size.item == 0
  no_candidates: candidates == 0 and scores.size > 0 and max_output_size.item > 0
  score_at_the_threshold: score_threshold.item in scores.values and len(selected) < max_output_size.item
  negative_score_selected: any(scores.values[b] < 0 for b in selected)
  overlap_at_the_threshold: iou_threshold.item > 0 and iou_threshold.item in first_overlaps
  zero_iou_threshold: iou_threshold.item == 0 and 0 in first_overlaps
  flipped_corners: len(selected) > 1 and any(box[0] > box[2] or box[1] > box[3] for box in boxes.rows)
  index_past_255: max([0] + selected) > 255
