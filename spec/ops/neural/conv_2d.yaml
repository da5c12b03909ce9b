op: CONV_2D
summary: Slides filters over an image, each summing a window across all the input channels of its group.
use: [weighted_sum]
options: Conv2DOptions
version: >
  8 if T == 'int16' and W == 'int8' and quantized_bias_type != 'FLOAT32' else 6 if groups != 1
  else 3 if T == W == 'int8' else 7 if T == 'int8'
  else (5 if len(weights.scales) > 1 else 2) if hybrid and W == 'int8' else 1
types:
  - {T: [float32], W: [float32], B: [float32]}
  - {T: [int8], W: [int8, int4], B: [int32]}
  - {T: [uint8], W: [uint8], B: [int32]}
  - {T: [int16], W: [int8, int4], B: [int64, int32]}
  - {T: [float32], W: [int8, int4], B: [float32]}

inputs:
  input: {type: T, layout: [batch, height, width, in_channel]}
  weights: {type: W, part: weights, encodings: [per_channel], layout: [out_channel, kernel_height, kernel_width, channel_in_group]}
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
  # For int16 input, the type of both bias and accumulator. Unset (FLOAT32), it means INT64.
  quantized_bias_type: {enum: TensorType, default: FLOAT32}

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
  channel_axis: 0
  depth: prod(weights.shape[1:])
  groups: input.shape[-1] // max(1, weights.shape[-1])
  wide: input.type == 'int16' and quantized_bias_type != 'INT32'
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
  whole_groups_of_input:
    holds: weights.shape[3] == 0 or input.shape[3] % weights.shape[3] == 0
  whole_groups_of_output:
    holds: groups == 0 or units % groups == 0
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
  bias_type_unannounced:
    kind: ambiguous
    when: >
      input.type == 'int16' and bias is not None
      and upper(bias.type) != ('INT64' if quantized_bias_type == 'FLOAT32' else quantized_bias_type)
    why: TFLite goes by the option, not by the tensor. It refuses a mismatch, or reads an int32 bias as int64.
  hybrid_groups_with_one_scale:
    kind: past_limit
    when: hybrid and groups > 1 and len(set(weights.scales)) == 1
    why: TFLite's only hybrid kernel for groups is that for scales which differ, and its buffers exist only for those.
  no_bias:
    kind: past_limit
    when: bias is None
    why: >
      TFLite insists on a bias here, and the converter writes zeros for it. TFLite Micro does without, and is not wrong.

ordinary:
  types: {T: [float32, qint8, quint8, qint16], W: [float32, qint8, qint4, quint8]}

tolerance:
  # A kernel may use Winograd's method here, whose error comes from a whole tile.
  float: {winograd: "kernel == [3, 3] and strides == dilations == [1, 1]"}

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
  hybrid_padding_is_zero:
    why: The images' run-time zero points are -128 and 127. Padding stands for 0 in both.
    types: {T: float32, W: int8}
    attrs: {padding: SAME}
    inputs: {input: [[[[3], [0]]], [[[-5], [-5]]]], weights: [[[[1], [2], [4]]], [[[8], [16], [32]]]], bias: [1, 0]}
    quant: {weights: "quant([1, 0.5])"}
    outputs: [[[[[7, 24], [4, 12]]], [[[-29, -120], [-14, -60]]]]]
  infinite_result:
    inputs: {input: [[[[inf], [-inf]]]], weights: [[[[2]]]], bias: [1]}
    outputs: [[[[[inf], [-inf]]]]]
