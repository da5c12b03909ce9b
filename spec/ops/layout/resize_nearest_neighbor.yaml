op: RESIZE_NEAREST_NEIGHBOR
summary: Resizes an NHWC image by copying the nearest pixel.
options: ResizeNearestNeighborOptions
version: 4 if T == 'int16' else 3 if align_corners or half_pixel_centers else 2 if T == 'int8' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, uint8, int8, uint16, int16, uint32, int32, bool]

inputs:
  input: {type: T, layout: [batch, height, width, channel]}
  size: {type: int32, part: parameter}
outputs:
  output:
    type: T
    layout: [batch, new_height, new_width, channel]
    shape: "input.shape[:1] + size.values + input.shape[3:]"
    quantized_as: input
attrs:
  align_corners: {default: false}
  half_pixel_centers: {default: false}

let:
  lengths: zip(input.shape[1:3], size.values)
rules:
  input_is_nhwc:
    holds: input.rank == 4
  size_is_height_and_width:
    holds: size.shape == [2]
unchecked:
  images_have_pixels:
    holds: min(input.shape[1:3] + size.values) > 0
    why: TensorFlow refuses an image without pixels. TFLite divides by zero, or reads a pixel that is not there.
undefined:
  close_call:
    kind: ambiguous
    when: any(nearest_pixel_is_close_call(a, b, align_corners, half_pixel_centers) for a, b in lengths)
    why: >
      A source position lies on the border of two pixels, or so near it that exact arithmetic and a float ratio pick
      different ones.

ordinary:
  types: {T: [float32, quint8, qint8, qint16]}

examples:
  enlarged:
    why: The positions are 0, 0.6, 1.2, 1.8 and 2.4.
    inputs: {input: [[[[1], [2], [3]]]], size: [1, 5]}
    outputs: [[[[[1], [1], [2], [2], [3]]]]]
  align_corners:
    why: The positions are 0, 0.5, 1, 1.5 and 2, and halves go up.
    attrs: {align_corners: true}
    inputs: {input: [[[[1], [2], [3]]]], size: [1, 5]}
    outputs: [[[[[1], [2], [2], [3], [3]]]]]
  half_pixel_centers:
    why: The positions are 1 and 3.
    attrs: {half_pixel_centers: true}
    inputs: {input: [[[[1]], [[2]], [[3]], [[4]]]], size: [2, 1]}
    outputs: [[[[[2]], [[4]]]]]
