# ABS and NEG: on floats, plain integers and codes.
use: [each_element_quantized]

draw:
  same_scale: chance(0.35)
inputs:
  input: {value: data() if self.is_float or self.quant else data(low=self.low + 1)}
outputs:
  output: {quant: input.quant if same_scale or not input.quant else fitted()}

cover:
  both_signs: least < 0 < greatest
  next_to_least_integer: not input.is_float and not coded and input.low + 1 in input.values
  least_code: coded and input.low in input.values
  same_quantization: coded and input.quant == output.quant
  multiplier_above_one: multiplier > 1
  multiplier_below_one: multiplier < 1
