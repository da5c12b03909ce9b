use: [stablehlo_checked_pair]
patterns: [distinct, extremes, wide, specials]

cover:
  product_wraps: not lhs.is_float and any(not lhs.low <= a * b <= lhs.high for a, b in met)
