# A convolution run backwards: its windows slide over the output. Use it after `sliding_window` and before
# `weighted_sum`, so that it fixes the order of the operands.
inputs:
  output_shape: {type: int32, constant: mostly, value: "[batches] + extents + [channels]"}
  weights: {}
  input: {}
outputs:
  output: {shape: output_shape.values}

let:
  sizes: output_shape.values[1:-1]
work: input.shape[0] * prod(sizes) * weights.size
rules:
  input_rank:
    breaks: [{input.shape: "input.shape[:1] + input.shape[2:]"}]
  output_shape_length:
    holds: output_shape.shape == [len(strides) + 2]
    breaks: [{output_shape.value: "output_shape.values[:-1]"}]
  weights_rank:
    holds: weights.rank == len(strides) + 2
    breaks: [{when: len(weights.scales) < 2, weights.shape: "weights.shape + weights.shape[-1:]"}]
  input_channels_match:
    holds: input.shape[-1] == weights.shape[-1]
    breaks: [{input.shape: "replaced(input.shape, -1, input.shape[-1] + 1)"}]
  batches_match:
    holds: output_shape.values[0] == input.shape[0]
    breaks: [{output_shape.value: "replaced(output_shape.values, 0, input.shape[0] + 1)"}]
  output_channels_match:
    holds: output_shape.values[len(strides) + 1] == units
    breaks: [{output_shape.value: "replaced(output_shape.values, -1, units + 1)"}]
  output_shape_fits_input:
    holds: min(strides) < 1 or len(counts) != input.rank - 2 or (min(sizes) >= 0 and counts == input.shape[1:-1])
    breaks:
      - output_shape.value: replaced(output_shape.values, -2, sizes[-1] + stride_w)
      - {when: "input.shape[-3] > 1", output_shape.value: "replaced(output_shape.values, -3, sizes[-2] - stride_h)"}
undefined:
  special_weights:
    when: weights.has_nan or weights.has_inf
    why: A kernel may skip the gaps and the padding or multiply them out, and 0 × ∞ is NaN.
immune:
  ignores_padding: An output_shape that fits both paddings has the same answer under each. See same_padding_not_cropped.
  ignores_stride_*: An output_shape that also fits a stride of 1 has one window on that axis. See windows_one_apart.

cover:
  output_short_of_input_times_stride: padding == 'SAME' and any(n % stride != 0 for n, stride in zip(sizes, strides))
  gaps_with_bias: bias is not None and any(stride > span and n > span for stride, span, n in zip(strides, spans, sizes))
  kernel_equals_stride: kernel == strides and min(strides[-2:]) > 1
  runtime_output_shape: not output_shape.constant
  channels_differ: 1 < units != input.shape[-1] > 1
