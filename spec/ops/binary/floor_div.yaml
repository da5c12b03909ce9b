op: FLOOR_DIV
summary: Divides one tensor by another and rounds down, with broadcasting.
use: [floored_division]
options: FloorDivOptions
version: 3 if T in ('int8', 'int16') else 2 if T == 'float32' else 1
types:
  - T: [float32, int8, int16, int32]

undefined:
  integer_overflow:
    kind: ambiguous
    when: not x.is_float and has_pair(x, y, x.low, -1)
    why: The quotient does not fit the type.
  float_zero_divisor:
    kind: past_limit
    when: x.is_float and 0 in y.values
    why: TFLite refuses it, and IEEE 754 gives an infinity.

ordinary:
  holds:
    broadcasts_up_to_rank_4: not wide_broadcast

tolerance:
  why: >
    TFLite divides in float64. A division in float32 or in half may land on the other side of a whole number that the
    quotient all but reaches; otherwise the floor is exact.
  float:
    ulps: 2 if output.largest >= 2**22 else 0
    floor: 1 if quotient_nearly_whole(x, y, 2**-22) else 0
  half:
    ulps: 2 if output.largest >= 2**9 else 0
    floor: 1 if quotient_nearly_whole(x, y, 2**-9) else 0

examples:
  all_signs:
    types: {T: int32}
    inputs: {x: [7, -7, 7, -7, -6], y: [2, 2, -2, -2, 2]}
    outputs: [[3, -4, -4, 3, -3]]
  fractions:
    inputs: {x: [[1], [-1]], y: [0.375, 4]}
    outputs: [[[2, 0], [-3, -1]]]
  exact_multiples:
    why: In float32, each of these times its own reciprocal is just below 1.
    inputs: {x: [41, 47, 55, 61], y: [41, 47, 55, 61]}
    outputs: [[1, 1, 1, 1]]
  past_24_bits:
    types: {T: int32}
    inputs: {x: [2**31 - 1, -2**31], y: [1, 3]}
    outputs: [[2**31 - 1, -715827883]]
