op: RESIZE_BILINEAR
summary: Resizes an image by interpolating between the four pixels around each new one.
options: ResizeBilinearOptions
version: 4 if T == 'int16' else 3 if half_pixel_centers else 2 if T == 'int8' else 1
types: [{T: [float32, uint8, int8, int16]}]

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
  olds: input.shape[1:3]
  news: size.values
  steps: "[step_of_1024ths(old, new, align_corners) for old, new in zip(olds, news)]"
  last_indices: "[new - (0.5 if half_pixel_centers else 1) for new in news]"
  in_1024ths: T in ('int8', 'int16')
  # How far a kernel that counts in 1024ths can be from the true position, in pixels, over both axes.
  drift: >
    sum(abs(exact - rounded) * last + (rounded * 1024 % 2 / 2048 if half_pixel_centers else 0)
    for (exact, rounded), last, old in zip(steps, last_indices, olds) if old > 1)
  contrast: value_range(input)
rules:
  input_rank:
    holds: input.rank == 4
  size_is_a_pair:
    holds: size.shape == [2]
  size_positive:
    holds: min(news) > 0
  one_alignment:
    holds: not (align_corners and half_pixel_centers and size.constant)
unchecked:
  one_alignment_at_run_time:
    holds: not (align_corners and half_pixel_centers)
    why: TFLite refuses the two options together only when size is constant.
  pixels_to_sample:
    holds: min(olds) > 0
    why: TFLite reads an image without rows or columns all the same.
undefined:
  special_values:
    kind: ambiguous
    when: input.has_nan or input.has_inf
    why: A kernel may skip a neighbour of weight 0 or multiply it out, and 0 × ∞ is NaN.
  difference_can_overflow:
    kind: ambiguous
    when: input.is_float and input.largest > input.high / 4
    why: A kernel may subtract or add neighbours before it weighs them, and overflow.
  requantizes:
    kind: past_limit
    when: input.zero_point != output.zero_point or abs((input.scale or 0) - (output.scale or 0)) > 1e-6
    why: TFLite interpolates codes as they stand, and takes for granted that input and output are quantized alike.

ordinary:
  types: {T: [float32, quint8, qint8, qint16]}

tolerance:
  why: >
    A position in float32 is off by up to 1.5 ε of the image's size, which moves the result by that share of the
    contrast between the pixels around it, at most twice their greatest magnitude; the weighted sum rounds a few times
    more. Half cannot count the pixels of a large image, so its positions get no more than those of 8 × 8 pixels need.
    TFLite's int8 and int16 kernels count positions in 1024ths, so a kernel with true positions may differ from them by
    their drift times the contrast.
  float:
    terms: 3 * sum(olds) + 6
    magnitudes: neighbourhood_peaks(input, news, align_corners, half_pixel_centers)
  half: {terms: "3 * min(sum(olds), 16) + 6"}
  quantized:
    steps: 1 + floor(contrast * ((drift if in_1024ths else 0) + 2.0**-22 * sum(olds)) + 0.999)
    bias: 0.25
    bias_when: not in_1024ths or drift * contrast < 0.1

examples:
  doubled:
    inputs: {input: [[[[0], [4]]]], size: [1, 4]}
    outputs: [[[[[0], [2], [4], [4]]]]]
  half_pixel_centers:
    attrs: {half_pixel_centers: true}
    inputs: {input: [[[[0], [4]]]], size: [1, 4]}
    outputs: [[[[[0], [1], [3], [4]]]]]
  align_corners:
    attrs: {align_corners: true}
    inputs: {input: [[[[0], [4]], [[8], [20]]]], size: [3, 3]}
    outputs: [[[[[0], [2], [4]], [[4], [8], [12]], [[8], [14], [20]]]]]
  halves_go_away_from_code_zero:
    types: {T: int8}
    inputs: {input: [[[[2, -2], [3, -3]]]], size: [1, 4]}
    quant: {input: "quant(0.5, 10)", output: "quant(0.5, 10)"}
    outputs: [[[[[2, -2], [3, -3], [3, -3], [3, -3]]]]]
  one_pixel_to_eighty:
    why: The step of 1/80 rounds up to 13/1024, and 79 of those pass the only pixel.
    types: {T: int16}
    inputs: {input: [[[[20000]]], [[[-20000]]]], size: [1, 80]}
    quant: {input: quant(0.5), output: quant(0.5)}
    outputs: ["[[[[20000]] * 80], [[[-20000]] * 80]]"]
