use: [stablehlo_checked_pair]

cover:
  difference_overflows: T in ('int32', 'int64') and any(abs(a - b) > lhs.high for a, b in met)
  neighbours_past_24_bits: not lhs.is_float and any(0 < abs(a - b) < 4 and abs(a) > 2**27 for a, b in met)
