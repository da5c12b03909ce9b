op: TRANSPOSE_CONV
summary: Spreads each pixel over a window of a larger image, as the gradient of CONV_2D does.
use: [sliding_window, transposed_convolution, quantized_weighted_sum, accumulator_option]
options: TransposeConvOptions
version: 4 if fused_activation_function != 'NONE' else 3 if bias is not None else 2 if W == 'int8' else 1
types:
  - {T: [float32], W: [float32], B: [float32]}
  - {T: [int8], W: [int8], B: [int32]}
  - {T: [uint8], W: [uint8], B: [int32]}
  - {T: [int16], W: [int8], B: [int64, int32]}

draw:
  taps: "[1, 1] if long or vast else [stride_h, stride_w] if chance(0.15) else [between(1, 3), between(1, 4)]"
  snug: long or chance(0.08)
  extents: >
    [1, swept // 4] if vast else
    [(0 if padding == 'SAME' else n - 1) + (1 if snug else dim(1, 7, empty=False)) for n in taps]
  planes: between(600, 700) if long else 1 if vast else swept
  channels: 1 if long else 4 if vast else dim(1, 5, empty=False)
  fan_in: planes * ceil(taps[0] / stride_h) * ceil(taps[1] / stride_w)
  scale_axis: 0
inputs:
  weights: {shape: "[channels] + taps + [planes]"}
  input: {shape: "[batches] + window_counts(extents, taps, [stride_h, stride_w], padding) + [planes]"}
aims:
  long_run_of_uint8: null

let:
  kernel: weights.shape[1:3]
  channel_axis: 0
  depth: weights.shape[3] * prod([ceil(n / stride) for n, stride in zip(kernel, strides)])

examples:
  windows_overlap:
    attrs: {stride_w: 2}
    inputs: {output_shape: [1, 1, 5, 1], weights: [[[[1], [10], [100]]]], input: [[[[1], [2]]]]}
    outputs: [[[[[1], [10], [102], [20], [200]]]]]
  odd_padding_goes_last:
    attrs: {stride_w: 2, padding: SAME}
    inputs: {output_shape: [1, 1, 4, 1], weights: [[[[1], [10], [100]]]], input: [[[[1], [2]]]]}
    outputs: [[[[[1], [10], [102], [20]]]]]
  gaps_hold_the_bias:
    attrs: {stride_w: 3}
    inputs: {output_shape: [1, 1, 5, 1], weights: [[[[10]]]], input: [[[[1], [2]]]], bias: [0.5]}
    outputs: [[[[[10.5], [0.5], [0.5], [20.5], [0.5]]]]]
