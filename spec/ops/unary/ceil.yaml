op: CEIL
summary: Rounds each element up to an integer.
use: [each_element_whole]
types:
  - T: [float32]

tolerance:
  why: >
    Between -1 and 0 the result is -0. Only a case with a -0 among its inputs, which is in the edge tier, insists on
    that sign. Elsewhere a floor makes the two zeros equal.
  float: {floor: 2**-149 if output.has_negative_zero and not input.has_negative_zero else 0}

examples:
  halves:
    inputs: {input: [-2.5, -1.5, -1, 0.5, 1, 1.5, 2.5]}
    outputs: [[-2, -1, -1, 1, 1, 2, 3]]
  beside_integers:
    inputs: {input: [1 + 2**-23, 1 - 2**-24, -1 - 2**-23, 2**-126, 2**23 - 0.5, 2**23 + 1, -3e+38]}
    outputs: [[2, 1, -1, 1, 2**23, 2**23 + 1, -3e+38]]
  subnormal:
    xnnpack: Subnormals are flushed, so the CEIL of 1e-40 is 0.
    why: A kernel that flushes subnormals gives 0.
    inputs: {input: [1e-40]}
    outputs: [[1]]
  negative_zeros:
    inputs: {input: [-0.0, -0.5, 0.0]}
    outputs: [[-0.0, -0.0, 0.0]]
