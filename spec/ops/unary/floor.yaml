op: FLOOR
summary: Rounds each element down to an integer.
use: [each_element_whole]

ordinary:
  types: {T: [float32]}

examples:
  halves:
    inputs: {input: [-2.5, -1.5, -1, -0.5, 0.5, 1, 1.5, 2.5]}
    outputs: [[-3, -2, -1, -1, 0, 1, 1, 2]]
  beside_integers:
    inputs: {input: [1 + 2**-23, 1 - 2**-24, -1 - 2**-23, -2**-126, 0.5 - 2**23, 2**23 + 1, 3e+38]}
    outputs: [[1, 0, -2, -1, -2**23, 2**23 + 1, 3e+38]]
  subnormal:
    why: A kernel that flushes subnormals gives -0.
    inputs: {input: [-1e-40]}
    outputs: [[-1]]
