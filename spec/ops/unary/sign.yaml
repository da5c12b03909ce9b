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
cover:
  all_three_signs: least < 0 < greatest and 0 in input.values
  below_one: input.size < 300 and any(0 < abs(x) < 0.5 for x in input.values)
  too_small_for_half_precision: input.size < 300 and any(0 < abs(x) < 1e-8 for x in input.values)
  least_integer: T == 'int32' and input.low in input.values

immune:
  output_via_float16: Half precision holds -1, 0, 1 and NaN exactly.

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
