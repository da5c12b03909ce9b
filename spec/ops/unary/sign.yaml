op: SIGN
summary: Gives -1, 0 or 1 as each element is negative, zero or positive; a NaN stays.
use: [each_element]
options: SignOptions
version: 2 if T == 'int32' else 1
types:
  - T: [float32, float64, int32]

tolerance:
  why: The sign of -0 is 0 in TFLite and -0 in some other libraries. Any floor makes the two zeros equal.
  float: {floor: 2**-149 if input.has_negative_zero else 0}

examples:
  floats:
    inputs: {input: [-2.5, 0, 1e-30, -3e+38]}
    outputs: [[-1, 0, 1, -1]]
  specials:
    inputs: {input: [nan, inf, -inf, -1e-40]}
    outputs: [[nan, 1, -1, -1]]
  too_small_for_float32:
    types: {T: float64}
    inputs: {input: [1e-300, -1e-300]}
    outputs: [[1, -1]]
  integer_limits:
    types: {T: int32}
    inputs: {input: [-2**31, 2**31 - 1, 2**16, 0]}
    outputs: [[-1, 1, 1, 0]]
