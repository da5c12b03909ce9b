use: [stablehlo_pair]

rules:
  shapes_equal:
    breaks:
      - {when: lhs.size > 1, rhs.shape: "[1] * lhs.rank"}
      - rhs.shape: "[1] + lhs.shape"
