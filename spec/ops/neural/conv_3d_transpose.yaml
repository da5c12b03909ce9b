op: CONV_3D_TRANSPOSE
summary: Spreads each voxel over a window of a larger volume, as the gradient of CONV_3D does.
use: [sliding_window, transposed_convolution, weighted_sum, volume_convolution]

inputs:
  weights: {shape: "taps + [channels, planes]"}
  input: {shape: "[batches] + window_counts(extents, reaches, [stride_d, stride_h, stride_w], padding) + [planes]"}

let:
  channel_axis: 3
  depth: weights.shape[4] * prod(kernel)
cover:
  kernel_equals_stride: kernel[1:] == strides[1:] and min(strides[1:]) > 1

examples:
  windows_overlap_in_depth:
    inputs: {output_shape: [1, 3, 1, 1, 1], weights: [1, 10], input: [1, 2], bias: [0.5]}
    shapes: {weights: [2, 1, 1, 1, 1], input: [1, 2, 1, 1, 1], output: [1, 3, 1, 1, 1]}
    outputs: [[1.5, 12.5, 20.5]]
  output_channels_come_first:
    inputs: {output_shape: [1, 1, 1, 1, 2], weights: [1, 10, 100, 1000], input: [1, 2]}
    shapes: {weights: [1, 1, 1, 2, 2], input: [1, 1, 1, 1, 2], output: [1, 1, 1, 1, 2]}
    outputs: [[21, 2100]]
