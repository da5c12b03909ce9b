op: POW
summary: Raises one tensor to the power of another, with broadcasting.
use: [broadcasting]
options: PowOptions
types:
  - T: [float32, int32]

draw:
  # Bases are bounded to suit the exponents, so that most powers fit the type.
  top: pick([3, 2, 1, 8, 30], weights=[3, 3, 1, 2, 1])
  exponents: >
    'whole' if T == 'int32' else pick(['whole', 'real', 'halves', 'unbounded'], weights=[4, 4, 2, 1])
inputs:
  x:
    value: >
      data() if exponents == 'unbounded'
      else clear_of_zero(within_root(0.99 / top, negative=exponents == 'whole'),
      2 ** (-115 / top) if self.is_float and chance(0.9) else 0)
  y:
    value: >
      data(low=0, high=top) if T == 'int32' else data() if exponents == 'unbounded'
      else data(low=-top, high=top) if exponents == 'real'
      else whole_numbers(data(low=-top, high=top), 0.5 if exponents == 'halves' else 1)

let:
  span: result_span('integer_power', x, y)
  # TFLite multiplies repeatedly for such an exponent.
  multiplied: x.shape != y.shape and y.size == 1 and 0.5 < y.item < 2**31 and abs(y.item - round(y.item)) < 1e-5
rules:
  integer_exponent_not_negative:
    holds: x.is_float or min(y.values + [0]) >= 0
    breaks: [{when: T == 'int32' and x.size > 0, y.value: "replaced(y.values, -1, -between(1, 3))"}]
undefined:
  integer_overflow:
    when: T == 'int32' and (span[0] < x.low or span[1] > x.high)
    why: The power does not fit the type.

tolerance:
  why: >
    WebNN's bound for pow, plus one rounding per factor where a single exponent invites repeated multiplication.
    A subnormal result has fewer bits.
  float: {ulps: "32 + (min(y.item, 1024) if multiplied else 0)", floor: 2**-144}

cover:
  negative_base_odd_power: any(a < 0 and b % 2 == 1 for a, b in met)
  negative_base_even_power: any(a < 0 and b != 0 and b % 2 == 0 for a, b in met)
  zero_to_the_zero: (0, 0) in met
  negative_exponent: any(a > 0 > b for a, b in met)
  single_whole_exponent: multiplied and y.item > 1 and x.size > 1
  single_fractional_exponent: y.size == 1 and x.size > 1 and 0 < y.item % 1
  integer_power_past_24_bits: T == 'int32' and output.largest > 2**24
spread:
  single_exponent: [T, y.item if y.size == 1 and y.item in (-2, -1, -0.5, 0, 0.5, 1, 2, 3) else None]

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
