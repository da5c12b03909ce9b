op: CONV_3D
summary: Slides filters through a volume, each summing a window across all input channels.
use: [sliding_window, convolution, weighted_sum, volume_convolution]

inputs:
  input: {shape: "[batches] + extents + [planes]"}
  weights: {shape: "taps + [planes, channels]"}
outputs:
  output: {shape: "input.shape[:1] + counts + [units]"}

let:
  channel_axis: 4
  depth: prod(weights.shape[:4])
rules:
  input_channels_match:
    holds: input.shape[4] == weights.shape[3]
    breaks: [{input.shape: "replaced(input.shape, 4, input.shape[4] + 1)"}]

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
