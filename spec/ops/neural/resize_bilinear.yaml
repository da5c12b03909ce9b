op: RESIZE_BILINEAR
summary: Resizes an image by interpolating between the four pixels around each new one.
options: ResizeBilinearOptions
version: 4 if T == 'int16' else 3 if half_pixel_centers else 2 if T == 'int8' else 1
types: [{T: [float32, uint8, int8, int16]}]
patterns: [distinct, ties, extremes, wide, rising]

draw:
  # Whole factors have fast paths; so has a factor of 8 with channels in eights.
  factor: 1 if channels > 10000 else pick([None, 2, 4, 8], weights=[12, 4, 1, 1])
  channels: dim(1, 4, empty=False)
  magnified: false
  in_eights: factor == 8 and chance(0.7)
attrs:
  align_corners: {default: false, draw: chance(0.33)}
  half_pixel_centers: {default: false, draw: not align_corners and chance(0.5)}
inputs:
  input:
    type: T
    shape: >
      [1, 1, 1, channels] if channels > 10000 or magnified
      else [1, between(1, 2), between(1, 3), 8 if in_eights else channels] if factor in (4, 8)
      else [dim(1, 2), dim(1, 6, empty=False), dim(1, 7, empty=False), channels]
    quant: quantization()
    value: data(low=-1e37, high=1e37) if self.is_float else data()
  size:
    type: int32
    value: >
      [between(80, 81), 1] if magnified
      else [factor * n if factor else dim(1, 9, empty=False) for n in input.shape[1:3]]
    constant: either
outputs:
  output: {type: T, shape: "input.shape[:1] + size.values + input.shape[3:]", quant: input.quant}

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
  contrast: max(input.values) - min(input.values) if input.size else 0
work: input.shape[0] * prod(news) * input.shape[3] * 5

rules:
  input_rank:
    holds: input.rank == 4
    breaks: [{input.shape: "input.shape[1:]"}, {input.shape: "input.shape + [1]"}]
  size_is_a_pair:
    holds: size.shape == [2]
    breaks: [{size.value: "news[:1]"}, {size.value: "news + [1]"}]
  size_positive:
    holds: min(news) > 0
    breaks: [{size.value: "[news[0], -1]"}, {size.value: "[-news[0], news[1]]"}, {size.value: "[0, news[1]]"}]
  one_alignment:
    holds: not (align_corners and half_pixel_centers and size.constant)
    breaks: [{when: size.constant, align_corners: true, half_pixel_centers: true}]
unchecked:
  one_alignment_at_run_time:
    holds: not (align_corners and half_pixel_centers)
    why: TFLite refuses the two options together only when size is constant.
  pixels_to_sample:
    holds: min(olds) > 0
    why: TFLite reads an image without rows or columns all the same.
undefined:
  special_values:
    when: input.has_nan or input.has_inf
    why: A kernel may skip a neighbour of weight 0 or multiply it out, and 0 × ∞ is NaN.
  difference_can_overflow:
    when: input.is_float and input.largest > input.high / 4
    why: A kernel may subtract or add neighbours before it weighs them, and overflow.
  requantizes:
    when: input.zero_point != output.zero_point or abs((input.scale or 0) - (output.scale or 0)) > 1e-6
    why: TFLite interpolates codes as they stand, and takes for granted that input and output are quantized alike.

cover:
  enlarges: all(new > old > 1 for old, new in zip(olds, news))
  shrinks: all(old > new > 1 for old, new in zip(olds, news))
  enlarges_and_shrinks: (news[0] - olds[0]) * (news[1] - olds[1]) < 0
  one_axis_unchanged: (news[0] == olds[0]) != (news[1] == olds[1])
  doubles: news == [2 * old for old in olds] and min(olds) > 1
  doubles_with_an_option: news == [2 * old for old in olds] and min(olds) > 1 and (align_corners or half_pixel_centers)
  eightfold_in_eights: news == [8 * old for old in olds] and half_pixel_centers and input.shape[3] % 8 == 0
  from_one_row_or_column: 1 in olds
  corners_of_one_output: align_corners and any(new == 1 < old for old, new in zip(olds, news))
  position_before_the_first_pixel: half_pixel_centers and any(new > old > 1 for old, new in zip(olds, news))
  step_not_in_1024ths: in_1024ths and drift > 0
  full_contrast: not input.is_float and contrast == input.high - input.low
  several_batches: input.shape[0] > 1
  runtime_size: not size.constant
spread:
  alignment: [T, align_corners, half_pixel_centers, "news[1] > olds[1]"]
aims:
  magnified: {T: int8, magnified: true, align_corners: false, half_pixel_centers: false}
  eightfold_uint8: {T: uint8, factor: 8, in_eights: true, align_corners: false, half_pixel_centers: true}

tolerance:
  why: >
    A position in float32 is off by up to 1.5 ε of the image's size, which moves the result by that share of the
    contrast between pixels; the weighted sum rounds a few times more. TFLite's int8 and int16 kernels count
    positions in 1024ths, so a kernel with true positions may differ from them by their drift times the contrast.
  float: {floor: "2.0**-23 * (1.5 * sum(olds) * contrast + 6 * input.largest)"}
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
