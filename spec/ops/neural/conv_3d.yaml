op: CONV_3D
summary: Slides filters through a volume, each summing a window across all input channels.
use: [volume_convolution]

inputs:
  input: {type: T, layout: [batch, depth, height, width, in_channel]}
  weights: {type: T, part: weights, layout: [kernel_depth, kernel_height, kernel_width, in_channel, out_channel]}
  bias: {type: T, part: bias, layout: [out_channel], optional: true, omitted_as: "-1"}
outputs:
  output:
    type: T
    layout: [batch, out_depth, out_height, out_width, out_channel]
    shape: input.shape[:1] + counts + [units]

let:
  sizes: input.shape[1:-1]
  channel_axis: 4
  depth: prod(weights.shape[:4])
rules:
  weights_rank:
    holds: weights.rank == 5
  bias_length:
    holds: bias is None or bias.size == units
  dilations_positive:
    holds: min(dilations) > 0
  input_channels_match:
    holds: input.shape[4] == weights.shape[3]
undefined:
  padding_meets_special_weights:
    kind: ambiguous
    when: (weights.has_nan or weights.has_inf) and padded
    why: A kernel may skip the padding or multiply it out, and 0 × ∞ is NaN.

examples:
  along_the_depth:
    inputs: {input: [1, 2, 3], weights: [1, -1, 10, 0], bias: [0.5, 0]}
    shapes: {input: [1, 3, 1, 1, 1], weights: [2, 1, 1, 1, 2], output: [1, 2, 1, 1, 2]}
    outputs: [[21.5, -1, 32.5, -2]]
  odd_padding_goes_last:
    attrs: {padding: SAME}
    inputs: {input: [1, 2], weights: [1, 10]}
    shapes: {input: [1, 2, 1, 1, 1], weights: [2, 1, 1, 1, 1], output: [1, 2, 1, 1, 1]}
    outputs: [[21, 2]]
