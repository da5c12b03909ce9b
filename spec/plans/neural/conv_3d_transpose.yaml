use: [sliding_window, transposed_convolution, weighted_sum, volume_convolution]

inputs:
  weights: {shape: "taps + [channels, planes]"}
  input: {shape: "[batches] + window_counts(extents, reaches, [stride_d, stride_h, stride_w], padding) + [planes]"}

cover:
  kernel_equals_stride: kernel[1:] == strides[1:] and min(strides[1:]) > 1
