use: [each_element_complex]
patterns: [distinct, ties, wide, specials]

draw:
  reach: pick([0, type_limits(U)[1] / 2, 1e-10 / sqrt(type_limits(U)[1])], weights=[6, 1, 1]) if pattern == 'distinct' else 0
inputs:
  input:
    value: data(low=-reach, high=reach, pattern='extremes' if reach > 1 else 'distinct') if reach else data()

let:
  root_of_greatest: sqrt(input.high / 2)
  squares_overflow: input.largest > root_of_greatest
  squares_underflow: any(0 < magnitude < 4 / root_of_greatest for magnitude in set(output.values))
edge:
  squares_leave_the_range: squares_overflow or squares_underflow
cover:
  squares_overflow: squares_overflow and not output.has_inf
  squares_underflow: squares_underflow
aims:
  huge: {reach: "type_limits(U)[1] / 2"}
