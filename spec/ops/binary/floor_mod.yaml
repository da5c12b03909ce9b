op: FLOOR_MOD
summary: The remainder of a division that rounds down, with broadcasting. It has the divisor's sign.
use: [floored_division]
options: FloorModOptions
version: 2 if T in ('int8', 'int16') else 1
types:
  - T: [float32, int8, int16, int32, int64]

ordinary:
  holds:
    broadcasts_up_to_rank_4: not wide_broadcast

tolerance:
  why: fmod() is exact, and adding the divisor to it rounds once.
  float: {ulps: 1}

examples:
  all_signs:
    types: {T: int32}
    inputs: {x: [7, -7, 7, -7, -6], y: [3, 3, -3, -3, 3]}
    outputs: [[1, 2, -2, -1, 0]]
  fractions:
    inputs: {x: [[5.5], [-5.5]], y: [2, -2]}
    outputs: [[[1.5, -0.5], [0.5, -1.5]]]
  large_quotient:
    why: 2⁴⁰ is 1 more than a multiple of 3.
    inputs: {x: [2**40], y: [3]}
    outputs: [[1]]
  by_float_zero:
    inputs: {x: [1, 5], y: [0, 2]}
    outputs: [[nan, 1]]
  least_by_minus_one:
    types: {T: int32}
    inputs: {x: [-2**31], y: [-1]}
    outputs: [[0]]
