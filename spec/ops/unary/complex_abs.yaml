op: COMPLEX_ABS
summary: Gives each complex element's distance from zero.
use: [each_element_complex]

let:
  root_of_greatest: sqrt(input.high / 2)
  squares_overflow: input.largest > root_of_greatest
  squares_underflow: any(0 < magnitude < 4 / root_of_greatest for magnitude in set(output.values))
undefined:
  on_the_verge_of_overflow:
    when: input.largest > input.high * 0.999999 and input.high in output.values
    why: Whether a result within a rounding of the greatest float becomes infinite is up to the kernel.
tolerance:
  why: Two products, a sum and a root.
  float: {ulps: 3}
edge:
  squares_leave_the_range: squares_overflow or squares_underflow
cover:
  squares_overflow: squares_overflow and not output.has_inf
  squares_underflow: squares_underflow
patterns: [distinct, ties, wide, specials]
draw:
  reach: pick([0, type_limits(U)[1] / 2, 1e-10 / sqrt(type_limits(U)[1])], weights=[6, 1, 1]) if pattern == 'distinct' else 0
inputs:
  input:
    value: data(low=-reach, high=reach, pattern='extremes' if reach > 1 else 'distinct') if reach else data()
aims:
  huge: {reach: "type_limits(U)[1] / 2"}

examples:
  triples:
    inputs: {input: ["complex(3, 4)", "complex(-5, 12)", "complex(0, -2)", 0]}
    outputs: [[5, 13, 2, 0]]
  squares_leave_the_range:
    inputs: {input: ["complex(3, 4) * 2.0**100", "complex(3, 4) * 2.0**-100"]}
    outputs: [[5 * 2.0**100, 5 * 2.0**-100]]
  infinity_outweighs_nan:
    why: The distance is infinite whatever the other part is, as for C's hypot.
    inputs: {input: ["complex(-inf, nan)", "complex(1, nan)"]}
    outputs: [[inf, nan]]
