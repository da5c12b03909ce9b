use: [stablehlo_checked_pair]
patterns: [distinct, extremes, wide]

draw:
  usual_type: "'int32'"
cover:
  both_negative: any(a < 0 and b < 0 for a, b in met)
  upper_half_of_64_bits: lhs.bits == 64 and any(2**32 <= value < 2**62 for value in output.values)
