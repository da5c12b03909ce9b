use: [each_element_quantized]

draw:
  any_sign: T == 'float32' and (pattern == 'specials' or chance(0.1))
inputs:
  input: {value: data() if any_sign else data(low=self.zero_point)}

rules:
  codes_not_negative:
    breaks:
      - when: coded and input.zero_point > input.low
        input.value: replaced(input.values, -1, input.zero_point - 1)
      - when: coded and input.zero_point > input.low
        input.value: replaced(input.values, between(0, input.size - 1), input.low)

cover:
  zero: input.size > 1 and 0 in input.reals
  negative_float: least < 0
  huge: input.largest > 1e+30

immune:
  rounding_down: TFLite's kernel truncates, so that is the expected result.
  rounding_towards_zero: The same as rounding down, since no root is negative.
