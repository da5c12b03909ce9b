op: POW
summary: Raises one tensor to the power of another, with broadcasting.
use: [broadcasting]
options: PowOptions
types:
  - T: [float32, int32]

let:
  span: result_span('integer_power', x, y)
  # TFLite multiplies repeatedly for such an exponent.
  multiplied: x.shape != y.shape and y.size == 1 and 0.5 < y.item < 2**31 and abs(y.item - round(y.item)) < 1e-5
rules:
  integer_exponent_not_negative:
    holds: x.is_float or min(y.values + [0]) >= 0
undefined:
  integer_overflow:
    kind: ambiguous
    when: T == 'int32' and (span[0] < x.low or span[1] > x.high)
    why: The power does not fit the type.

ordinary:
  holds:
    broadcasts_up_to_rank_4: not wide_broadcast

tolerance:
  why: >
    WebNN's bound for pow, plus one rounding per factor where a single exponent invites repeated multiplication.
    A subnormal result has fewer bits.
  float: {ulps: "32 + (min(y.item, 1024) if multiplied else 0)", floor: 2**-144}

examples:
  table:
    inputs: {x: [[4], [0.25]], y: [2, 0.5, 0, -1]}
    outputs: [[[16, 2, 1, 0.25], [0.0625, 0.5, 1, 4]]]
  signs_and_zeros:
    inputs: {x: [-2, -2, -2, 0, 0], y: [3, 2, -1, 0, 2]}
    outputs: [[-8, 4, -0.5, 1, 0]]
  special_cases:
    inputs: {x: [-8, 1, nan, 0, -1, 0.5], y: [0.5, nan, 0, -1, inf, inf]}
    outputs: [[nan, 1, 1, inf, 1, 0]]
  past_24_bits:
    types: {T: int32}
    inputs: {x: [3, -2, -1, 46339], y: [19, 31, 2**31 - 1, 2]}
    outputs: [[1162261467, -2**31, -1, 2147302921]]
  infinite_square:
    inputs: {x: [1e30, 3], y: 2}
    outputs: [[inf, 9]]
  exponent_nearly_whole:
    inputs: {x: [-2, 1], y: 2 + 2**-20}
    outputs: [[nan, 1]]
