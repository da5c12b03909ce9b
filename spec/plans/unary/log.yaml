use: [each_element_quantized]

draw:
  any_sign: T == 'float32' and (pattern == 'specials' or chance(0.1))
  near_one: pattern == 'neighbours'
  # Most 16-bit cases keep to where the table follows the curve, so that their tolerance is a few steps.
  first_code: pick([2048, 128, 0], weights=[6, 1, 1]) if T == 'int16' else pick([1, 0], weights=[3, 1])
inputs:
  input:
    value: >
      data(low=min(self.zero_point + first_code, self.high)) if self.quant else data() if any_sign
      else data(low=0.9, high=1.1, pattern='distinct') if near_one else data(low=2**-126)

cover:
  around_one: not coded and input.size > 1 and 0.9 <= min(input.values) < 1 < greatest <= 1.1
  zero: input.size > 1 and 0 in input.reals
  negative_float: least < 0
  huge: input.largest > 1e+30
  tiny: input.size < 300 and any(0 < x < 1e-30 for x in input.values)
