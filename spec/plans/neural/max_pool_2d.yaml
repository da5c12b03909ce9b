use: [pool]

inputs:
  input: {value: data()}

cover:
  negative_beside_padding: padded and output.size > 0 and max(output.reals[0], output.reals[-1]) < 0
  quantized_activation: not input.is_float and fused_activation_function != 'NONE' and output.distinct > 2
  lowest_value_wins: area > 1 and input.low in output.values
