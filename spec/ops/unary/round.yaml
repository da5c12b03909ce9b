op: ROUND
summary: Rounds each element to the nearest integer, and a half to the even one.
use: [each_element_whole]

ordinary:
  types: {T: [float32]}

tolerance:
  why: From -0.5 to 0, IEEE 754 gives -0 and TFLite gives 0. Any floor makes the two zeros equal.
  float: {floor: 2**-149 if output.values.count(0) > input.values.count(0) and output.has_negative_zero else 0}

examples:
  halves:
    inputs: {input: [-3.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 3.5]}
    outputs: [[-4, -2, -2, -0.0, 0, 2, 2, 4]]
  beside_halves:
    inputs: {input: [0.5 - 2**-25, 0.5 + 2**-24, 1.5 - 2**-23, 2.5 + 2**-22, -0.5 - 2**-24, -1.5 + 2**-23]}
    outputs: [[0, 1, 1, 3, -1, -1]]
  last_fraction_bit:
    why: Adding a half to the odd integers here rounds the sum up to an even one.
    inputs: {input: [2**23 - 0.5, 2**23 - 1.5, 2**23 + 1, -2**23 - 1, 2**22 + 1, 3e+38]}
    outputs: [[2**23, 2**23 - 2, 2**23 + 1, -2**23 - 1, 2**22 + 1, 3e+38]]
