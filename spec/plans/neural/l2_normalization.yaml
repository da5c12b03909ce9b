use: [row_normalizer]

draw:
  # Floats stay where their squares fit, and some come near the least norm. Some codes stay near the zero point.
  reach: pick([1e17, 1e-4, 2e-7], weights=[6, 1, 1]) if T == 'float32' else pick([255, 3, 12], weights=[6, 1, 1])
inputs:
  input:
    value: data() if pattern == 'specials' else data(low=self.zero_point - reach, high=self.zero_point + reach)
outputs:
  output:
    quant: None if input.is_float else quant(1 / 128, input.low + 128)

rules:
  has_an_axis:
    breaks: [{input.shape: "[]"}]

cover:
  row_of_zeros: input.size > 0 and squares[0] == 0
  norm_below_the_least: input.is_float and 0 < squares[0] < 1e-12
  norm_just_above_the_least: input.is_float and 1e-12 < squares[0] < 1e-6
  one_saturates: quantized and output.high in output.values
  squares_past_16_bits: quantized and squares[1] / input.scale**2 > 65536
  zero_point_at_limit: quantized and input.zero_point in (input.low, input.high)

immune:
  "*fused_activation_function*": TFLite takes no fused activation here.
