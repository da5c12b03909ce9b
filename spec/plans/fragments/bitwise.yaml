use: [broadcasting]

cover:
  negative_value: any(a < 0 for a, b in met)
  top_bit_of_unsigned: x.low == 0 and x.largest > x.high / 2
