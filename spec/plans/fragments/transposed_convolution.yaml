# A convolution run backwards: its windows slide over the output.
takes:
  batches: The output's first dim.
  extents: The output's spatial dims.
  channels: The output's last dim.
work: input.shape[0] * prod(sizes) * weights.size

inputs:
  output_shape: {constant: mostly, value: "[batches] + extents + [channels]"}

rules:
  input_rank:
    breaks: [{input.shape: "input.shape[:1] + input.shape[2:]"}]
  output_shape_length:
    breaks: [{output_shape.value: "output_shape.values[:-1]"}]
  weights_rank:
    breaks: [{when: len(weights.scales) < 2, weights.shape: "weights.shape + weights.shape[-1:]"}]
  input_channels_match:
    breaks: [{input.shape: "replaced(input.shape, -1, input.shape[-1] + 1)"}]
  batches_match:
    breaks: [{output_shape.value: "replaced(output_shape.values, 0, input.shape[0] + 1)"}]
  output_channels_match:
    breaks: [{output_shape.value: "replaced(output_shape.values, -1, units + 1)"}]
  output_shape_fits_input:
    breaks:
      - output_shape.value: replaced(output_shape.values, -2, sizes[-1] + stride_w)
      - {when: "input.shape[-3] > 1", output_shape.value: "replaced(output_shape.values, -3, sizes[-2] - stride_h)"}

cover:
  output_short_of_input_times_stride: padding == 'SAME' and any(n % stride != 0 for n, stride in zip(sizes, strides))
  gaps_with_bias: bias is not None and any(stride > span and n > span for stride, span, n in zip(strides, spans, sizes))
  kernel_equals_stride: kernel == strides and min(strides[-2:]) > 1
  runtime_output_shape: not output_shape.constant
  channels_differ: 1 < units != input.shape[-1] > 1

immune:
  ignores_padding: An output_shape that fits both paddings has the same answer under each. See same_padding_not_cropped.
  ignores_stride_*: An output_shape that also fits a stride of 1 has one window on that axis. See windows_one_apart.
