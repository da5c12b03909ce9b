use: [activation_table]

draw:
  curve: "'elu'"

cover:
  flat_tail: input.is_float and any(-16 < x < -8 for x in input.reals[:64])
  saturated_above: quantized and output.values.count(output.high) > 1
