use: [stablehlo_checked_pair]

cover:
  product_wraps: not lhs.is_float and any(not lhs.low <= a * b <= lhs.high for a, b in met)
