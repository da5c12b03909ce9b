use: [activation_function]

draw:
  reach: null
  # The further from zero the 16-bit codes stay, the closer the table follows the curve, and the tighter the tolerance.
  least_step: pick([4096, 1024, 128, 0], weights=[4, 2, 2, 1]) if T == 'int16' else pick([1, 0, 8])
  source: quantization_for(T)
inputs:
  input:
    quant: quant(source.scales[0], -128 if chance(0.5) else min(source.zero_points[0], 60)) if T == 'int8' else source
    value: >
      data(low=self.zero_point + least_step) if not self.is_float
      else data() if pattern == 'specials' or chance(0.1) else data(low=2**-126)
outputs:
  output: {quant: fitted()}

rules:
  codes_not_negative:
    breaks:
      - when: quantized and input.size > 0 and input.zero_point > input.low
        input.value: replaced(input.values, between(0, input.size - 1), input.zero_point - 1)
      - when: quantized and input.size > 0 and input.zero_point > input.low
        input.value: replaced(input.values, -1, input.low)

edge:
  pole_or_negative: input.is_float and (output.has_nan or output.has_inf)
cover:
  least_and_greatest_code: T == 'int8' and input.low in input.values and input.high in input.values
  quantized_zero: quantized and input.zero_point in input.values
  one_step_above_zero: T == 'int8' and input.zero_point + 1 in input.values
  saturated: quantized and input.zero_point not in input.values and output.high in output.values
  tiny_input: input.is_float and any(0 < x < 1e-10 for x in input.values[:64])
  negative_float: input.is_float and output.has_nan and not input.has_nan
aims:
  many_codes: {least_step: 8}
