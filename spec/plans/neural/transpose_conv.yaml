use: [sliding_window, transposed_convolution, quantized_weighted_sum, accumulator_option]

draw:
  taps: "[1, 1] if long or vast else [stride_h, stride_w] if chance(0.15) else [between(1, 3), between(1, 4)]"
  snug: long or chance(0.08)
  extents: >
    [1, swept // 4] if vast else
    [(0 if padding == 'SAME' else n - 1) + (1 if snug else dim(1, 7, empty=False)) for n in taps]
  planes: between(600, 700) if long else 1 if vast else swept
  channels: 1 if long else 4 if vast else dim(1, 5, empty=False)
  fan_in: planes * ceil(taps[0] / stride_h) * ceil(taps[1] / stride_w)
  per_channel: is_hybrid or W not in ('float32', 'uint8') and chance(0.6)
  scale_axis: 0
inputs:
  weights: {shape: "[channels] + taps + [planes]"}
  input: {shape: "[batches] + window_counts(extents, taps, [stride_h, stride_w], padding) + [planes]"}

aims:
  long_run_of_uint8: null
