op: DEPTHWISE_CONV_2D
summary: Slides filters over an image, each summing a window of one input channel.
use: [planar_convolution]
options: DepthwiseConv2DOptions
version: 3 if T == W == 'int8' else 7 if T == 'int8' else 2 if dilations != [1, 1] else 1
types:
  - {T: [float32], W: [float32], B: [float32]}
  - {T: [int8], W: [int8, int4], B: [int32]}
  - {T: [uint8], W: [uint8], B: [int32]}
  - {T: [int16], W: [int8], B: [int64]}
excluded:
  int4_weights_without_int8: With uint8 or int16 input, TFLite accepts int4 weights but never unpacks them.

draw:
  kernel_h: between(25, 27) if long else between(1, 4) if not usual or changed == 'kernel_h' else usual[0]
  kernel_w: between(25, 27) if long else between(1, 4) if not usual or changed == 'kernel_w' else usual[0]
  # Vector kernels are specialised by channels and multiplier, mostly for multiples of 8.
  planes: 1 if long else 4 if vast else pick([8, 16]) if swept < 4 and chance(0.3) else swept
  channels: planes * depth_multiplier
  fan_in: kernel_h * kernel_w
  scale_axis: 3
attrs:
  depth_multiplier: {draw: "1 if long or vast else pick([1, 2, 3, 4, 8], weights=[10, 4, 2, 1, 1])"}
inputs:
  input: {shape: [batches, height, width, planes]}
  weights: {shape: [1, kernel_h, kernel_w, channels]}
  # The converter always writes a bias here.
  bias: {present: chance(0.97)}
aims:
  three_by_three_in_eights: {T: int8, W: int8, usual: [3, 1], changed: nothing, planes: 8, depth_multiplier: 1}
  stride_two_in_eights: {T: uint8, usual: [3, 2], changed: nothing, planes: 8, depth_multiplier: 1}

let:
  channel_axis: 3
  depth: prod(kernel)
  wide: input.type == 'int16'
rules:
  weights_start_with_one:
    holds: weights.shape[0] == 1
    breaks: [{weights.shape: "replaced(weights.shape, 0, 2)"}]
  whole_multiplier:
    holds: input.shape[3] == 0 or units % input.shape[3] == 0
    breaks:
      - input.shape: replaced(input.shape, 3, units + 1)
      - {when: units > 2, input.shape: "replaced(input.shape, 3, units - 1)"}
undefined:
  stale_depth_multiplier:
    when: input.type == 'int16' and depth_multiplier * input.shape[3] != units
    why: The option repeats what the shapes say. TFLite's int16 kernel believes it, and the others ignore it.
  sum_past_the_accumulator:
    when: quantized and not wide and sum_bound >= 2**31
    why: The sum may not fit the 32 bits that 8-bit kernels accumulate in.

cover:
  multiplier_with_channels: depth_multiplier > 1 and input.shape[3] > 1
  multiplier_per_channel: depth_multiplier > 1 and input.shape[3] > 1 and len(weights.scales) > 1
  one_input_channel: depth_multiplier > 1 and input.shape[3] == 1
  three_by_three_in_eights: configuration in ('3x3', '3x3 stride 2') and depth_multiplier == 1 and units % 8 == 0 and quantized
  three_by_three_with_multiplier: configuration in ('3x3', '3x3 stride 2') and depth_multiplier > 1
  odd_number_of_int4_weights: weights.type == 'int4' and units % 2 == 1 and depth > 1
spread:
  multiplier: [depth_multiplier, input.type]

examples:
  multiplier_is_the_inner_index:
    attrs: {depth_multiplier: 2}
    inputs: {input: [[[[1, 2]]]], weights: [[[[1, 10, 100, 1000]]]], bias: [0, 0, 0, 0.5]}
    outputs: [[[[[1, 10, 200, 2000.5]]]]]
  dilated_and_padded:
    attrs: {depth_multiplier: 1, padding: SAME, dilation_w_factor: 2}
    inputs: {input: [[[[1], [2], [3], [4]]]], weights: [[[[1], [10], [100]]]], bias: [0]}
    outputs: [[[[[310], [420], [31], [42]]]]]
  a_scale_per_channel:
    types: {T: int8, W: int8}
    attrs: {depth_multiplier: 1}
    inputs: {input: [[[[13, 13]]]], weights: [[[[4, 4]]]], bias: [2, -4]}
    quant: {input: "quant(1, 3)", weights: "quant([1, 0.25], 0, 3)", bias: "quant([1, 0.25])", output: "quant(1, -1)"}
    outputs: [[[[[41, 8]]]]]
