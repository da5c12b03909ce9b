# A 2-D pool.
options: Pool2DOptions
version: 3 if T == 'int16' else 2 if T == 'int8' else 1

inputs:
  input: {type: T, layout: [batch, height, width, channel]}
outputs:
  output:
    type: T
    layout: [batch, out_height, out_width, channel]
    shape: input.shape[:1] + counts + input.shape[3:]
    quantized_as: input
attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}
  padding: {enum: Padding, default: VALID}
  stride_w: {default: 1}
  stride_h: {default: 1}
  filter_width: {default: 1}
  filter_height: {default: 1}

let:
  # Each of these has an entry per spatial axis.
  sizes: input.shape[1:-1]
  kernel: [filter_height, filter_width]
  strides: [stride_h, stride_w]
  dilations: "[1] * len(sizes)"
  spans: window_spans(kernel, dilations)
  counts: window_counts(sizes, spans, strides, padding)
  overhangs: "[(count - 1) * stride + span - n for count, stride, span, n in zip(counts, strides, spans, sizes)]"
  # Whether any window reaches past the edge.
  padded: max(overhangs) > 0
  area: min(filter_height, sizes[0]) * min(filter_width, sizes[1])
rules:
  input_rank:
    holds: input.rank == 4
  strides_positive:
    holds: min(strides) > 0
undefined:
  empty_image:
    kind: past_limit
    when: 0 in input.shape[1:] or min(kernel) < 1
    why: TFLite takes an empty batch, but refuses other empty dims in most of these ops; an empty answer is as good.
  vast_window:
    kind: unmodelled
    when: prod(kernel) > 2 ** 22
    why: The reference lists each tap of a window, those in the padding too, and takes 4,194,304 at most.
  window_past_the_input:
    kind: ambiguous
    when: padding == 'VALID' and any(span > n for span, n in zip(spans, sizes))
    why: TFLite gives an empty output or an error, depending on the op and on how far the window overshoots.
  nan_through_activation:
    kind: ambiguous
    when: fused_activation_function != 'NONE' and output.has_nan
    why: A clamp built from min and max instructions may keep a NaN or give either bound.
  requantizes:
    kind: past_limit
    when: >
      not input.is_float and (not input.quant or not output.quant
      or input.zero_point != output.zero_point or abs(input.scale - output.scale) > 1e-6)
    why: TFLite pools codes as they stand, and takes for granted that input and output are quantized alike.
