op: CONV_2D
summary: Slides filters over an image, each summing a window across all the input channels of its group.
use: [planar_convolution, accumulator_option]
options: Conv2DOptions
version: >
  8 if T == 'int16' and W == 'int8' and quantized_bias_type != 'FLOAT32' else 6 if groups != 1
  else 3 if T == W == 'int8' else 7 if T == 'int8' else 1
types:
  - {T: [float32], W: [float32], B: [float32]}
  - {T: [int8], W: [int8, int4], B: [int32]}
  - {T: [uint8], W: [uint8], B: [int32]}
  - {T: [int16], W: [int8, int4], B: [int64, int32]}

draw:
  group_count: 1 if long or vast else pick([1, 2, 3], weights=[8, 1, 1])
  group_depth: between(600, 700) // (kernel_h * kernel_w) if long else 4 if vast else swept
  channels: group_count * (between(1, 2) if long else 4 if vast else dim(1, 5, empty=False))
  fan_in: kernel_h * kernel_w * group_depth
  scale_axis: 0
inputs:
  input: {shape: [batches, height, width, group_count * group_depth]}
  weights: {shape: [channels, kernel_h, kernel_w, group_depth]}
  bias: {present: true}

let:
  channel_axis: 0
  depth: prod(weights.shape[1:])
  groups: input.shape[-1] // max(1, weights.shape[-1])
rules:
  whole_groups_of_input:
    holds: weights.shape[3] == 0 or input.shape[3] % weights.shape[3] == 0
    breaks:
      - {when: "weights.shape[3] > 1", input.shape: "replaced(input.shape, 3, input.shape[3] + 1)"}
      - {when: "groups == 1 and weights.shape[3] > 1", input.shape: "replaced(input.shape, 3, input.shape[3] - 1)"}
  whole_groups_of_output:
    holds: groups == 0 or units % groups == 0
    breaks: [{input.shape: "replaced(input.shape, 3, (units + 1) * weights.shape[3])"}]
undefined:
  no_bias:
    when: bias is None
    why: TFLite insists on a bias here, and the converter writes zeros for it; a backend that does without is not wrong.

cover:
  no_bias: null
  grouped: groups > 1 and weights.shape[3] > 1 and units > groups
  grouped_per_channel: groups > 1 and len(weights.scales) > 1
  grouped_like_depthwise: groups > 1 and weights.shape[3] == 1
  odd_number_of_int4_weights: weights.type == 'int4' and depth % 2 == 1 and units > 1
  pointwise_extremes: configuration == '1x1' and T == W == 'int8' and depth > 1 and 127 in input.values and 127 in weights.values
aims:
  pointwise_extremes: {T: int8, W: int8, usual: [1, 1], changed: nothing, pattern: extremes, faint: false, lowest_weight: false}

examples:
  two_by_two:
    inputs:
      input: [[[[1], [2], [3]], [[4], [5], [6]]]]
      weights: [[[[1], [10]], [[100], [1000]]]]
      bias: [0.5]
    outputs: [[[[[5421.5], [6532.5]]]]]
  odd_padding_goes_last:
    attrs: {padding: SAME, stride_w: 2}
    inputs: {input: [[[[1], [2], [3], [4]]]], weights: [[[[1], [10], [100]]]], bias: [0]}
    outputs: [[[[[321], [43]]]]]
  two_groups:
    inputs: {input: [[[[1, 2, 3, 4]]]], weights: [[[[1, 10]]], [[[100, 1000]]]], bias: [0, 0]}
    outputs: [[[[[21, 4300]]]]]
  padding_is_the_zero_point:
    types: {T: int8, W: int8}
    attrs: {padding: SAME}
    inputs: {input: [[[[-99], [-98]]]], weights: [[[[1], [2], [3]]]], bias: [1]}
    quant: {input: "quant(1, -100)", weights: quant(1), bias: quant(1), output: "quant(1, 5)"}
    outputs: [[[[[14], [11]]]]]
  largest_int8_products:
    why: 2 × 127² / 256 is 126. With the input moved to unsigned, the two products pass 16 bits together.
    types: {T: int8, W: int8}
    inputs: {input: [[[[127, 127]]]], weights: [[[[127, 127]]]], bias: [0]}
    quant: {input: quant(1), weights: quant(1), bias: quant(1), output: quant(256)}
    outputs: [[[[[126]]]]]
  rounds_twice:
    why: 5 / 4 becomes 3 / 2 and then 2, and -6 / 4 goes away from zero. One rounding would give 1 and -1.
    types: {T: int8, W: int8}
    inputs: {input: [[[[5], [-6], [4]]]], weights: [[[[1]]]], bias: [0]}
    quant: {input: quant(1), weights: quant(1), bias: quant(1), output: quant(4)}
    outputs: [[[[[2], [-2], [1]]]]]
  infinite_result:
    inputs: {input: [[[[inf], [-inf]]]], weights: [[[[2]]]], bias: [1]}
    outputs: [[[[[inf], [-inf]]]]]
