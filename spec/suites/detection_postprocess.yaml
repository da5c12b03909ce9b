ops: [TFLITE_DETECTION_POSTPROCESS]
factors:
  types:
    float32: {B: float32, S: float32}
    uint8: {B: uint8, S: uint8}
  use_regular_nms: [false, true]
draw:
  max_classes_per_detection: 1
  detections_per_class: 100
  nms_score_threshold: 1.0e-8
  nms_iou_threshold: real(0.4, 0.6)
  y_scale: 10.0
  x_scale: 10.0
  h_scale: 5.0
  w_scale: 5.0
inputs:
  box_encodings:
    shape: [1, count, 4]
    quant: None if self.is_float else quant(real(0.02, 0.04), between(120, 180))
    fill: numbers(-4, 4, 1 / 512) if self.is_float else numbers(0, 255)
  class_scores:
    shape: [1, count, num_classes + background_columns]
    quant: None if self.is_float else quant(1 / 256)
    fill: few_of(numbers(0, 1, 2**-20) if self.is_float else numbers(0, 255), confident)
  anchors:
    shape: [count, 4]
    quant: None if self.is_float else quant(real(0.004, 0.007))
    fill: numbers(0.2, 0.9, 1 / 1024) if self.is_float else numbers(40, 160)
stores_answer: true
suites:
  ssd:
    why: SSD MobileNet on COCO at 300 × 300, and a face detector with one class and no background.
    edge: true
    cross: [[layer, types, use_regular_nms]]
    tables:
      layer:
        columns: [count, num_classes, background_columns, max_detections, confident]
        rows: [[1917, 90, 1, 20, 600], [2304, 1, 0, 25, 200]]
    unless:
      - {when: "num_classes == 1 and use_regular_nms", why: With one class the two ways select alike.}
  small:
    why: More anchors and classes than a vector has lanes, few enough for every fault to be tried.
    strength: 1
    draw: {count: 37, num_classes: 19, background_columns: 1, max_detections: 9, confident: 30}
  calls:
    why: Other images, so that a list which is not cleared shows.
    strength: 1
    draw: {count: 9, num_classes: 2, background_columns: 1, max_detections: 3, confident: 5, later_calls: "[{}, {}]"}
