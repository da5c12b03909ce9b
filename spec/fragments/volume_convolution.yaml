# CONV_3D and CONV_3D_TRANSPOSE.
takes:
  input: The volume.
  weights: The filters, with their three spatial axes first.
  bias: The operand that is added, with an element per output channel; it may be omitted.
  output: The result.
  sizes: The extents that the windows slide over.
  channel_axis: The axis of the weights that has the output channels.
  depth: The number of products in one sum.
options: Conv3DOptions
data: input
types: [{T: [float32]}]

attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}
  padding: {enum: Padding, default: VALID}
  stride_w: {default: 1}
  stride_h: {default: 1}
  stride_d: {default: 1}
  dilation_d_factor: {default: 1}
  dilation_w_factor: {default: 1}
  dilation_h_factor: {default: 1}

let:
  # Each of these has an entry per spatial axis.
  kernel: weights.shape[:3]
  strides: [stride_d, stride_h, stride_w]
  dilations: [dilation_d_factor, dilation_h_factor, dilation_w_factor]
  spans: window_spans(kernel, dilations)
  counts: window_counts(sizes, spans, strides, padding)
  overhangs: "[(count - 1) * stride + span - n for count, stride, span, n in zip(counts, strides, spans, sizes)]"
  # Whether any window reaches past the edge.
  padded: max(overhangs) > 0
  units: weights.shape[channel_axis]
  sum_bound: weighted_sum_bound(input, weights, bias, channel_axis)
rules:
  input_rank:
    holds: input.rank == 5
  strides_positive:
    holds: min(strides) > 0
undefined:
  empty_image:
    kind: past_limit
    when: 0 in input.shape[1:] or 0 in kernel
    why: TFLite takes an empty batch, but refuses other empty dims in most of these ops; an empty answer is as good.
  window_past_the_input:
    kind: ambiguous
    when: padding == 'VALID' and any(span > n for span, n in zip(spans, sizes))
    why: TFLite gives an empty output or an error, depending on the op and on how far the window overshoots.
  nan_through_activation:
    kind: ambiguous
    when: fused_activation_function != 'NONE' and output.has_nan
    why: A clamp built from min and max instructions may keep a NaN or give either bound.
  no_channels:
    kind: past_limit
    when: weights.size == 0
    why: TFLite refuses empty weights in most of these ops; an empty answer, or the bias, is as good.
  sum_can_overflow:
    kind: ambiguous
    when: input.is_float and sum_bound * (1 + (depth + 1) * 2.0**-23) > input.high
    why: Whether a float sum overflows on its way depends on the order of its terms.

tolerance:
  why: A float sum rounds once per term, in any order.
  float: {terms: depth + 1, factors: [input, weights]}
