use: [stablehlo_checked_pair]
patterns: [distinct, extremes, wide, specials]

cover:
  sum_wraps: not lhs.is_float and T != 'bool' and any(not lhs.low <= a + b <= lhs.high for a, b in met)
  both_true: T == 'bool' and (True, True) in met
