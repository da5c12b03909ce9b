# ABS and NEG: on floats, plain integers and codes.
use: [each_element_quantized]
draw:
  same_scale: chance(0.35)
inputs:
  input:
    value: data() if self.is_float or self.quant else data(low=self.low + 1)
outputs:
  output:
    quant: input.quant if same_scale or not input.quant else fitted()
let:
  multiplier: input.scale / output.scale if coded else 1
undefined:
  least_integer:
    when: not input.is_float and not coded and input.low in input.values
    why: Its negation does not fit. C leaves that undefined, and vector instructions either wrap or saturate.
  shift_overflows:
    when: coded and multiplier >= 2**14
    why: Nearly everything saturates, and a 32-bit fixed-point product, TFLite's among them, may overflow first.
tolerance:
  why: Floats change one bit. Codes are rescaled, which rounds; with equal scales there is nothing to round.
  quantized: {steps: 0 if multiplier == 1 else 1, bias: 0.25, bias_when: not 0.25 <= multiplier <= 0.5}
cover:
  both_signs: least < 0 < greatest
  next_to_least_integer: not input.is_float and not coded and input.low + 1 in input.values
  least_code: coded and input.low in input.values
  same_quantization: coded and input.quant == output.quant
  multiplier_above_one: multiplier > 1
  multiplier_below_one: multiplier < 1
