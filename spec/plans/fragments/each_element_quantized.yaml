# The same on floats and on codes, where the output has a quantization of its own.
use: [each_element]

inputs:
  input: {quant: quantization()}
outputs:
  output: {quant: fitted()}

cover:
  outputs_spread: coded and output.distinct >= 12 and output.saturated < 0.2
  saturates: coded and output.distinct > 3 and output.saturated > 0.2
  zero_points_differ: coded and 0 != input.zero_point != output.zero_point != 0
  input_zero_point_at_a_limit: coded and input.zero_point in (input.low, input.high)
