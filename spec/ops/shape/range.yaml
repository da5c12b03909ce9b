op: RANGE
summary: Counts from a start towards a limit, in steps of a delta.
options: RangeOptions
version: 2 if T == 'int64' else 1
types: [{T: [float32, int32, int64]}]

inputs:
  start: {type: T}
  limit: {type: T}
  delta: {type: T}
outputs:
  output: {type: T}

let:
  distance: limit.item - start.item
  finite: not start.is_float or (isfinite(f32(distance)) and isfinite(delta.item))
  reach: max(abs(start.item), abs(limit.item))
  adds_exactly: reach < 2**20 and (start.item * 8) % 1 == 0 and (delta.item * 8) % 1 == 0
rules:
  scalars:
    holds: start.size == 1 and limit.size == 1 and delta.size == 1
  delta_not_zero:
    holds: delta.item != 0
  delta_towards_limit:
    holds: not distance * delta.item < 0
undefined:
  not_finite:
    kind: ambiguous
    when: not finite
    why: There is no count of steps to or from an infinity or a NaN.
  count_at_a_rounding_edge:
    kind: ambiguous
    when: start.is_float and finite and ceil(distance / delta.item) != ceil(f32(f32(distance) / delta.item))
    why: The limit is within rounding of a step, so the count depends on the precision in which it is worked out.

ordinary:
  holds:
    scalar_operands: start.rank == limit.rank == delta.rank == 0

tolerance:
  why: >
    A kernel may multiply or keep adding, which rounds once a step by at most half an ulp of the larger end. Multiples of
    1/8 below 2²⁰ are exact either way, and in half are rounded at the size of that end, which may overflow.
  float: {floor: 0 if adds_exactly else (output.size + 2) * reach * 2**-24, magnitudes: abs(distance) + reach}
  half: {floor: (output.size + 2) * reach * 2**-11 if not adds_exactly else 2 * reach * 2**-10}

examples:
  rising:
    types: {T: int32}
    inputs: {start: 2, limit: 9, delta: 3}
    outputs: [[2, 5, 8]]
  falling_without_the_limit:
    inputs: {start: 1, limit: -0.5, delta: -0.5}
    outputs: [[1, 0.5, 0]]
  no_steps:
    inputs: {start: 3, limit: 3, delta: 1}
    outputs: [[]]
  up_to_the_largest:
    types: {T: int32}
    inputs: {start: 2**31 - 5, limit: 2**31 - 1, delta: 3}
    outputs: [[2**31 - 5, 2**31 - 2]]
  whole_range:
    types: {T: int32}
    inputs: {start: -2**31, limit: 2**31 - 1, delta: 2**30}
    outputs: [[-2**31, -2**30, 0, 2**30]]
  away_from_the_limit:
    types: {T: int32}
    inputs: {start: 2, limit: 9, delta: -3}
    breaks: delta_towards_limit
    control: rising
