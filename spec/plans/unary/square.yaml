use: [each_element]

cover:
  both_signs: least < 0 < greatest
  past_half_precision: 256 < input.largest < 2**64
  overflows: output.has_inf and not input.has_inf
