op: TFLITE_DETECTION_POSTPROCESS
summary: >
  The custom op that an SSD model ends in. It decodes a box for each anchor, and selects by falling score, dropping a box
  whose overlap with a selected one is above a threshold. Regular suppression treats each class by itself. The fast one
  ranks an anchor by its best class, and gives each selected anchor max_classes_per_detection slots. Of equal scores,
  the lower class and then the lower anchor comes first.
custom: TFLite_Detection_PostProcess
data: class_scores
alone: a small error in one score changes which boxes are listed
types:
  - B: [float32, uint8]
    S: [float32, uint8]

inputs:
  box_encodings: {type: B, layout: [batch, anchor, number]}
  class_scores: {type: S, layout: [batch, anchor, column]}
  anchors: {type: B, part: coefficients, layout: [anchor, coordinate]}
outputs:
  boxes: {type: float32, shape: [1, slots, 4]}
  classes: {type: float32, shape: [1, slots]}
  scores: {type: float32, shape: [1, slots]}
  detections: {type: float32, shape: [1]}
attrs:
  max_detections: {}
  max_classes_per_detection: {}
  detections_per_class: {default: 100}
  use_regular_nms: {default: false}
  nms_score_threshold: {}
  nms_iou_threshold: {}
  num_classes: {}
  y_scale: {}
  x_scale: {}
  h_scale: {}
  w_scale: {}

let:
  slots: max_detections * max_classes_per_detection
  background: class_scores.shape[2] - num_classes
  decoded: decoded_boxes(box_encodings, anchors, [y_scale, x_scale, h_scale, w_scale])
  per_detection: 1 if use_regular_nms else max_classes_per_detection
  filled: filled_slots(slots, int(detections.item), per_detection, num_classes)
  # The slots that decided a selection, their scores, and the anchors behind them.
  leading: "[at for at in filled if at % per_detection == 0]"
  best: "[scores.values[at] for at in leading]"
  selected: anchors_of(boxes, leading, decoded)
  # TFLite clears the rest of max_detections slots in regular suppression, and never writes any other unused one.
  judged: range(max_detections) if use_regular_nms else filled
rules:
  one_image:
    holds: >
      box_encodings.rank == class_scores.rank == 3 and anchors.rank == 2
      and box_encodings.shape[0] == class_scores.shape[0] == 1
  scores_for_each_box:
    holds: box_encodings.shape[1] == class_scores.shape[1] and box_encodings.shape[2] >= 4 and background in (0, 1)
  overlap_threshold_in_range:
    holds: 0 < nms_iou_threshold <= 1
unchecked:
  an_anchor_per_box:
    holds: anchors.shape == [box_encodings.shape[1], 4]
    why: TFLite reads as many as there are boxes.
  counts_are_positive:
    holds: min(num_classes, max_detections, max_classes_per_detection, detections_per_class if use_regular_nms else 1) > 0
    why: TFLite refuses some of these only after it has used them, and writes outside its outputs on others.
  anchors_have_sizes:
    holds: anchors.size == 0 or all(all(column(anchors.rows, at) >= anchors.zero_point) for at in (2, 3))
    why: TFLite notices a negative size only if it is large enough to put a box's corners in the wrong order.
  codes_have_scales:
    holds: all(each.is_float or each.quant for each in [box_encodings, class_scores, anchors])
    why: TFLite takes a missing scale for 0.
undefined:
  not_finite:
    kind: ambiguous
    when: class_scores.has_nan or not is_within(decoded, 1e18)
    why: A NaN has no place in an order, and a box whose area overflows has no overlap.
  scores_dequantized_inexactly:
    kind: ambiguous
    when: not dequantizes_exactly(class_scores)
    why: >
      TFLite's vector loop and its tail round such scores differently, so equal codes need not tie. A model's scores
      come from a sigmoid or a softmax, with a zero point of 0.
  classes_tie:
    kind: ambiguous
    when: per_detection > 1 and best_classes_tie(class_scores, num_classes, per_detection, best)
    why: For several classes a detection, TFLite sorts an anchor's scores unstably.
  close_call:
    kind: ambiguous
    when: >
      overlap_is_close_call(
        decoded, class_scores,
        [(anchor, [background + int(classes.values[at])] if use_regular_nms else range(background, background + num_classes))
         for anchor, at in zip(selected, leading)],
        best[-1] if len(best) == max_detections else f32(nms_score_threshold), f32(nms_iou_threshold))
    why: An overlap within rounding of its threshold may fall on either side, unless the boxes make it exact.

ordinary:
  types: {B: [float32, quint8], S: [float32, quint8]}

tolerance:
  why: >
    A corner is a sum of three terms, one with an exponential. A slot that holds no detection is not judged where TFLite
    leaves it unwritten.
  float:
    ulps: 0 if i == 3 else 1
    terms: 4 if i == 0 else 0
    magnitudes: >
      0 if i == 3 else slot_magnitudes([boxes, classes, scores][i], judged,
                                       [decoded[anchor][4] for anchor in anchors_of(boxes, filled, decoded)] * (i == 0))

examples:
  fast:
    why: >
      The second anchor moves down by a fifth of its height, onto the first, and has the better score. The third's best
      class is the second one, as the background does not count.
    attrs: &options
      {max_detections: 2, max_classes_per_detection: 1, nms_score_threshold: 0.25, nms_iou_threshold: 0.5, num_classes: 2,
       y_scale: 10.0, x_scale: 10.0, h_scale: 5.0, w_scale: 5.0}
    inputs: &scene
      box_encodings: [[[0, 0, 0, 0], [2, 0, 0, 0], [0, 0, 0, 5 * log(2)]]]
      class_scores: [[[0, 0.5, 0.625], [0, 0.75, 0], [1, 0, 0.25]]]
      anchors: [[5, 1, 5, 2], [4, 1, 5, 2], [1, 8, 2, 1]]
    outputs: [[[[2.5, 0, 7.5, 2], [0, 7, 2, 9]]], [[0, 1]], [[0.75, 0.25]], [2]]
  regular:
    why: The first anchor loses the first class to the second anchor, and keeps the other.
    attrs: {<<: *options, use_regular_nms: true, max_detections: 4}
    inputs: *scene
    outputs: [[[[2.5, 0, 7.5, 2], [2.5, 0, 7.5, 2], [0, 7, 2, 9], [0, 0, 0, 0]]], [[0, 1, 1, 0]], [[0.75, 0.625, 0.25, 0]], [3]]
