brief: Its cases are long lines. Layers of real sizes are in its suites.
patterns: [distinct]

draw:
  count: pick([1, 5, 6, 7, 8], weights=[1, 8, 8, 8, 8])
  # Anchors that are left as they are, with few scores: ties, and values at both thresholds.
  on_grid: chance(0.35)
  # Logits, as where a model has no sigmoid.
  lowest: pick([0, -3], weights=[3, 1])
attrs:
  max_detections: {draw: "pick([1, 2, 3, 4], weights=[1, 2, 5, 5])"}
  max_classes_per_detection: {draw: "pick([1, 2, 3], weights=[5, 2, 1]) if max_detections < 4 else 1"}
  detections_per_class: {draw: "pick([100, 1, 2]) if use_regular_nms else pick([100, 1], weights=[4, 1])"}
  nms_score_threshold: {draw: "pick([0.0, 0.5, 0.25]) if on_grid else real(lowest, 0.8)"}
  nms_iou_threshold: {draw: "pick([0.5, 0.25, 1.0], weights=[3, 2, 1]) if on_grid else real(0.05, 0.7)"}
  num_classes: {draw: "pick([1, 2, 3], weights=[1, 4, 2])"}
  y_scale: {draw: "pick([10.0, real(4, 12)])"}
  x_scale: {draw: "y_scale if y_scale == 10 else real(4, 12)"}
  h_scale: {draw: "5.0 if y_scale == 10 else real(2, 8)"}
  w_scale: {draw: "5.0 if y_scale == 10 else real(2, 8)"}
inputs:
  box_encodings:
    shape: [1, count, "pick([4, 6], weights=[5, 1])"]
    quant: quantization(low=0.01, high=0.05)
    value: box_steps(0 if on_grid else 2)
  class_scores:
    shape: [1, count, num_classes + chance(0.6)]
    quant: None if self.is_float else quant(1 / 32, 128) if lowest else quant(1 / 256 if on_grid else real(0.003, 0.005))
    value: confidences(4 if on_grid else 9973, lowest)
  anchors:
    shape: [count, 4]
    quant: None if self.is_float else quant(1 / 128 if on_grid else real(0.005, 0.01), pick([0, 40]))
    value: crowded_anchors(on_grid)
    constant: always

rules:
  one_image:
    breaks:
      - {box_encodings.shape: "[2] + box_encodings.shape[1:]", class_scores.shape: "[2] + class_scores.shape[1:]"}
      - {anchors.shape: "[1] + anchors.shape"}
  scores_for_each_box:
    breaks:
      - {class_scores.shape: "[1, count + 1, class_scores.shape[2]]"}
      - {box_encodings.shape: "[1, count, 3]"}
      - {num_classes: "class_scores.shape[2] + 1"}
  overlap_threshold_in_range:
    breaks: [{nms_iou_threshold: "pick([-0.5, 1.5])"}]

cover:
  nothing_detected: detections.item == 0
  more_slots_than_classes: per_detection > num_classes and detections.item > 1
edge:
  # With several threads, TFLite takes the classes in any order.
  classes_tie_for_a_place: use_regular_nms and len(set(best)) < len(set(zip(best, classes.values)))
