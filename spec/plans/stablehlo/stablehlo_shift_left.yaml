use: [stablehlo_pair]
patterns: [distinct, extremes, wide]

draw:
  usual_type: "'int32'"
inputs:
  rhs: {value: "data(low=0, high=self.bits - 1)"}

cover:
  count_of_zero: 0 in rhs.values
  count_of_width_less_one: lhs.bits - 1 in rhs.values
  sign_changes: any(a > 0 > b for a, b in zip(lhs.values, output.values))
