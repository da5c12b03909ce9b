ops: [CONV_2D]
use: [weighted]
factors:
  kernel: [[3, 3], [1, 1], [5, 5], [2, 2], [1, 3], [3, 1]]
  stride: [[1, 1], [2, 2], [1, 2], [2, 1], [3, 3]]
  padding: [SAME, VALID]
  parity: [[0, 0], [1, 1], [0, 1], [1, 0]]
  batch: [1, 2, 3]
  channels_in: [1, 3, 4, 8, 16, 17]
  channels_out: [1, 3, 4, 8, 16, 17]
draw:
  dilation: [1, 1]
  height: (between(1, 3) + (kernel[0] - 1) * dilation[0] // 2) * 2 + parity[0]
  width: (between(2, 4) + (kernel[1] - 1) * dilation[1] // 2) * 2 + parity[1]
  terms: prod(kernel) * channels_in
attrs:
  stride_h: stride[0]
  stride_w: stride[1]
  dilation_h_factor: dilation[0]
  dilation_w_factor: dilation[1]
inputs:
  input: {shape: [batch, height, width, channels_in], fill: "activations(terms, weighted=True)"}
  weights:
    shape: "[channels_out] + kernel + [channels_in]"
    fill: trained('input', terms, spread, axis=0 if per_channel else None)
  bias: {shape: [channels_out], fill: "offsets('input', 'weights', spread)"}
suites:
  geometry:
    why: Every three of the choices that kernels branch on.
    strength: 3
