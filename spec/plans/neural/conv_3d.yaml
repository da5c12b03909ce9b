use: [sliding_window, convolution, weighted_sum, volume_convolution]

inputs:
  input: {shape: "[batches] + extents + [planes]"}
  weights: {shape: "taps + [planes, channels]"}

rules:
  input_channels_match:
    breaks: [{input.shape: "replaced(input.shape, 4, input.shape[4] + 1)"}]
