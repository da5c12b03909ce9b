op: CONV_3D_TRANSPOSE
summary: Spreads each voxel over a window of a larger volume, as the gradient of CONV_3D does.
use: [volume_convolution]

inputs:
  output_shape: {type: int32, part: parameter}
  weights: {type: T, part: weights, layout: [kernel_depth, kernel_height, kernel_width, out_channel, in_channel]}
  input: {type: T, layout: [batch, depth, height, width, in_channel]}
  bias: {type: T, part: bias, layout: [out_channel], optional: true, omitted_as: "-1"}
outputs:
  output: {type: T, layout: [batch, out_depth, out_height, out_width, out_channel], shape: output_shape.values}

let:
  sizes: output_shape.values[1:-1]
  channel_axis: 3
  depth: weights.shape[4] * prod(kernel)
rules:
  output_shape_length:
    holds: output_shape.shape == [5]
  weights_rank:
    holds: weights.rank == 5
  input_channels_match:
    holds: input.shape[-1] == weights.shape[-1]
  batches_match:
    holds: output_shape.values[0] == input.shape[0]
  output_channels_match:
    holds: output_shape.values[4] == units
  output_shape_fits_input:
    holds: min(strides) < 1 or len(counts) != input.rank - 2 or (min(sizes) >= 0 and counts == input.shape[1:-1])
  bias_length:
    holds: bias is None or bias.size == units
  dilations_positive:
    holds: min(dilations) > 0
undefined:
  special_weights:
    kind: ambiguous
    when: weights.has_nan or weights.has_inf
    why: A kernel may skip the gaps and the padding or multiply them out, and 0 × ∞ is NaN.

examples:
  windows_overlap_in_depth:
    inputs: {output_shape: [1, 3, 1, 1, 1], weights: [1, 10], input: [1, 2], bias: [0.5]}
    shapes: {weights: [2, 1, 1, 1, 1], input: [1, 2, 1, 1, 1], output: [1, 3, 1, 1, 1]}
    outputs: [[1.5, 12.5, 20.5]]
  output_channels_come_first:
    inputs: {output_shape: [1, 1, 1, 1, 2], weights: [1, 10, 100, 1000], input: [1, 2]}
    shapes: {weights: [1, 1, 1, 2, 2], input: [1, 1, 1, 1, 2], output: [1, 1, 1, 1, 2]}
    outputs: [[21, 2100]]
