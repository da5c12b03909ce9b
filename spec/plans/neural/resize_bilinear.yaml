patterns: [distinct, ties, extremes, wide, rising]
work: input.shape[0] * prod(news) * input.shape[3] * 5

draw:
  # Whole factors have fast paths; so has a factor of 8 with channels in eights.
  factor: 1 if channels > 10000 else pick([None, 2, 4, 8], weights=[12, 4, 1, 1])
  channels: dim(1, 4, empty=False)
  magnified: false
  in_eights: factor == 8 and chance(0.7)
attrs:
  align_corners: {draw: chance(0.33)}
  half_pixel_centers: {draw: not align_corners and chance(0.5)}
inputs:
  input:
    shape: >
      [1, 1, 1, channels] if channels > 10000 or magnified
      else [1, between(1, 2), between(1, 3), 8 if in_eights else channels] if factor in (4, 8)
      else [dim(1, 2), dim(1, 6, empty=False), dim(1, 7, empty=False), channels]
    quant: quantization()
    value: data(low=-1e37, high=1e37) if self.is_float else data()
  size:
    value: >
      [between(80, 81), 1] if magnified
      else [factor * n if factor else dim(1, 9, empty=False) for n in input.shape[1:3]]
    constant: either

rules:
  input_rank:
    breaks: [{input.shape: "input.shape[1:]"}, {input.shape: "input.shape + [1]"}]
  size_is_a_pair:
    breaks: [{size.value: "news[:1]"}, {size.value: "news + [1]"}]
  size_positive:
    breaks: [{size.value: "[news[0], -1]"}, {size.value: "[-news[0], news[1]]"}, {size.value: "[0, news[1]]"}]
  one_alignment:
    breaks: [{when: size.constant, align_corners: true, half_pixel_centers: true}]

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
