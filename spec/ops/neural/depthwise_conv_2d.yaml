op: DEPTHWISE_CONV_2D
summary: Slides filters over an image, each summing a window of one input channel.
use: [weighted_sum]
options: DepthwiseConv2DOptions
version: >
  (6 if len(weights.scales) > 1 else 4) if hybrid
  else 3 if T == W == 'int8' else 7 if T == 'int8' else 2 if dilations != [1, 1] else 1
types:
  - {T: [float32], W: [float32], B: [float32]}
  - {T: [int8], W: [int8, int4], B: [int32]}
  - {T: [uint8], W: [uint8], B: [int32]}
  - {T: [int16], W: [int8], B: [int64]}
  - {T: [float32], W: [int8], B: [float32]}
excluded:
  int4_weights_without_int8: With uint8 or int16 input, TFLite accepts int4 weights but never unpacks them.

inputs:
  input: {type: T, layout: [batch, height, width, in_channel]}
  weights: {type: W, part: weights, encodings: [per_channel], layout: [one, kernel_height, kernel_width, out_channel]}
  bias: {type: B, part: bias, encodings: [per_channel], layout: [out_channel], optional: true}
outputs:
  output:
    type: T
    layout: [batch, out_height, out_width, out_channel]
    shape: input.shape[:1] + counts + [units]
attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}
  padding: {enum: Padding, default: VALID}
  stride_w: {default: 1}
  stride_h: {default: 1}
  dilation_w_factor: {default: 1}
  dilation_h_factor: {default: 1}
  # Output channels per input channel.
  depth_multiplier: {}

let:
  # Each of these has an entry per spatial axis.
  sizes: input.shape[1:-1]
  kernel: weights.shape[1:3]
  strides: [stride_h, stride_w]
  dilations: [dilation_h_factor, dilation_w_factor]
  spans: window_spans(kernel, dilations)
  counts: window_counts(sizes, spans, strides, padding)
  overhangs: "[(count - 1) * stride + span - n for count, stride, span, n in zip(counts, strides, spans, sizes)]"
  # Whether any window reaches past the edge.
  padded: max(overhangs) > 0
  channel_axis: 3
  depth: prod(kernel)
  wide: input.type == 'int16'
rules:
  input_rank:
    holds: input.rank == 4
  strides_positive:
    holds: min(strides) > 0
  weights_rank:
    holds: weights.rank == 4
  bias_length:
    holds: bias is None or bias.size == units
  dilations_positive:
    holds: min(dilations) > 0
  weights_start_with_one:
    holds: weights.shape[0] == 1
  whole_multiplier:
    holds: input.shape[3] == 0 or units % input.shape[3] == 0
undefined:
  empty_image:
    kind: past_limit
    when: 0 in input.shape[1:] or 0 in kernel
    why: TFLite takes an empty batch, but refuses other empty dims in most of these ops; an empty answer is as good.
  window_past_the_input:
    kind: ambiguous
    when: padding == 'VALID' and any(span > n for span, n in zip(spans, sizes))
    why: TFLite gives an empty output or an error, depending on the op and on how far the window overshoots.
  padding_meets_special_weights:
    kind: ambiguous
    when: (weights.has_nan or weights.has_inf) and padded
    why: A kernel may skip the padding or multiply it out, and 0 × ∞ is NaN.
  stale_depth_multiplier:
    kind: ambiguous
    when: (input.type == 'int16' or hybrid) and depth_multiplier * input.shape[3] != units
    why: The option repeats what the shapes say. TFLite's int16 and hybrid kernels believe it, and the others ignore it.
  hybrid_with_one_scale:
    kind: past_limit
    when: hybrid and len(weights.scales) != units
    why: TFLite's hybrid kernel takes only a scale per channel.
  sum_past_the_accumulator:
    kind: past_limit
    when: quantized and not wide and sum_bound >= 2**31
    why: The sum may not fit the 32 bits that 8-bit kernels accumulate in.

ordinary:
  types: {T: [float32, qint8, quint8, qint16], W: [float32, qint8, qint4, quint8]}

tolerance:
  # A kernel may use Winograd's method here, whose error comes from a whole tile.
  float: {winograd: "kernel == [3, 3] and strides == dilations == [1, 1]"}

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
  hybrid:
    types: {T: float32, W: int8}
    attrs: {depth_multiplier: 1, padding: SAME}
    inputs: {input: [[[[3, 0], [3, 3]]]], weights: [[[[1, 2], [4, 8]]]], bias: [0.5, 0]}
    quant: {weights: "quant([1, 0.25], 0, 3)"}
    outputs: [[[[[15.5, 6], [3.5, 1.5]]]]]
