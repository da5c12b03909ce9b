op: TRANSPOSE_CONV
summary: Spreads each pixel over a window of a larger image, as the gradient of CONV_2D does.
use: [weighted_sum]
options: TransposeConvOptions
version: 4 if fused_activation_function != 'NONE' else 3 if bias is not None else 2 if W == 'int8' else 1
data: input
types:
  - {T: [float32], W: [float32], B: [float32]}
  - {T: [int8], W: [int8], B: [int32]}
  - {T: [uint8], W: [uint8], B: [int32]}
  - {T: [int16], W: [int8], B: [int64, int32]}
  - {T: [float32], W: [int8], B: [float32]}

inputs:
  output_shape: {type: int32, part: parameter}
  weights: {type: W, part: weights, encodings: [per_channel], layout: [out_channel, kernel_height, kernel_width, in_channel]}
  input: {type: T, layout: [batch, height, width, in_channel]}
  bias: {type: B, part: bias, encodings: [per_channel], layout: [out_channel], optional: true}
outputs:
  output: {type: T, layout: [batch, out_height, out_width, out_channel], shape: output_shape.values}
attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}
  padding: {enum: Padding, default: VALID}
  stride_w: {default: 1}
  stride_h: {default: 1}
  # For int16 input, the type of both bias and accumulator. Unset (FLOAT32), it means INT64.
  quantized_bias_type: {enum: TensorType, default: FLOAT32}

let:
  # The windows slide over the output. Each of these has an entry per spatial axis.
  sizes: output_shape.values[1:-1]
  kernel: weights.shape[1:3]
  strides: [stride_h, stride_w]
  dilations: "[1] * len(sizes)"
  spans: window_spans(kernel, dilations)
  counts: window_counts(sizes, spans, strides, padding)
  overhangs: "[(count - 1) * stride + span - n for count, stride, span, n in zip(counts, strides, spans, sizes)]"
  # Whether any window reaches past the edge.
  padded: max(overhangs) > 0
  channel_axis: 0
  depth: weights.shape[3] * prod([ceil(n / stride) for n, stride in zip(kernel, strides)])
  wide: input.type == 'int16' and quantized_bias_type != 'INT32'
rules:
  input_rank:
    holds: input.rank == 4
  strides_positive:
    holds: min(strides) > 0
  output_shape_length:
    holds: output_shape.shape == [4]
  weights_rank:
    holds: weights.rank == 4
  input_channels_match:
    holds: input.shape[-1] == weights.shape[-1]
  batches_match:
    holds: output_shape.values[0] == input.shape[0]
  output_channels_match:
    holds: output_shape.values[3] == units
  output_shape_fits_input:
    holds: min(strides) < 1 or len(counts) != input.rank - 2 or (min(sizes) >= 0 and counts == input.shape[1:-1])
  bias_length:
    holds: bias is None or bias.size == units
undefined:
  empty_image:
    kind: past_limit
    when: 0 in input.shape[1:] or 0 in kernel
    why: TFLite takes an empty batch, but refuses other empty dims in most of these ops; an empty answer is as good.
  window_past_the_input:
    kind: ambiguous
    when: padding == 'VALID' and any(span > n for span, n in zip(spans, sizes))
    why: TFLite gives an empty output or an error, depending on the op and on how far the window overshoots.
  special_weights:
    kind: ambiguous
    when: weights.has_nan or weights.has_inf
    why: A kernel may skip the gaps and the padding or multiply them out, and 0 × ∞ is NaN.
  hybrid_with_one_scale:
    kind: past_limit
    when: hybrid and len(weights.scales) != units
    why: TFLite's hybrid kernel reads a scale for each channel, however many there are.
  bias_type_unannounced:
    kind: ambiguous
    when: >
      input.type == 'int16' and bias is not None
      and upper(bias.type) != ('INT64' if quantized_bias_type == 'FLOAT32' else quantized_bias_type)
    why: TFLite goes by the option, not by the tensor. It refuses a mismatch, or reads an int32 bias as int64.

ordinary:
  types: {T: [float32, qint8, quint8, qint16], W: [float32, qint8, quint8]}

tolerance:
  # A kernel may use Winograd's method here, whose error comes from a whole tile.
  float: {winograd: "kernel == [3, 3] and strides == dilations == [1, 1]"}

examples:
  windows_overlap:
    attrs: {stride_w: 2}
    inputs: {output_shape: [1, 1, 5, 1], weights: [[[[1], [10], [100]]]], input: [[[[1], [2]]]]}
    outputs: [[[[[1], [10], [102], [20], [200]]]]]
  odd_padding_goes_last:
    attrs: {stride_w: 2, padding: SAME}
    inputs: {output_shape: [1, 1, 4, 1], weights: [[[[1], [10], [100]]]], input: [[[[1], [2]]]]}
    outputs: [[[[[1], [10], [102], [20]]]]]
  gaps_hold_the_bias:
    attrs: {stride_w: 3}
    inputs: {output_shape: [1, 1, 5, 1], weights: [[[[10]]]], input: [[[[1], [2]]]], bias: [0.5]}
    outputs: [[[[[10.5], [0.5], [0.5], [20.5], [0.5]]]]]
  hybrid:
    types: {T: float32, W: int8}
    attrs: {stride_w: 2}
    inputs: {output_shape: [1, 1, 5, 1], weights: [[[[1], [10], [100]]]], input: [[[[-3], [-3]]]], bias: [1]}
    quant: {weights: quant(0.5)}
    outputs: [[[[[-0.5], [-14], [-150.5], [-14], [-149]]]]]
