op: REAL
summary: Gives each complex element's real part.
use: [each_element_complex]

examples:
  parts:
    inputs: {input: ["complex(1, 2)", "complex(-3, -4)"]}
    outputs: [[1, -3]]
  other_part_is_special:
    why: Neither part may leak into the other.
    inputs: {input: ["complex(-0.0, nan)", "complex(1, -inf)", "complex(inf, -0.0)"]}
    outputs: [[-0.0, 1, inf]]
  double_precision:
    types: {T: complex128}
    inputs: {input: ["complex(1 + 2**-52, 1e+300)"]}
    outputs: [[1 + 2**-52]]
