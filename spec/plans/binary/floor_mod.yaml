use: [floored_division]

cover:
  divisor_past_half_the_type: not x.is_float and y.largest > x.high / 2 + 1
