op: COMPLEX_ABS
summary: Gives each complex element's distance from zero.
use: [each_element_complex]

undefined:
  on_the_verge_of_overflow:
    kind: ambiguous
    when: input.largest > input.high * 0.999999 and input.high in output.values
    why: Whether a result within a rounding of the greatest float becomes infinite is up to the kernel.

tolerance:
  why: Two products, a sum and a root.
  float: {ulps: 3}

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
