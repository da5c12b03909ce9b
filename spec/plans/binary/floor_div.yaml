use: [floored_division]

cover:
  quotient_past_31_bits: T == 'float32' and output.largest > 2**31
