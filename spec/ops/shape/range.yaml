op: RANGE
summary: Counts from a start towards a limit, in steps of a delta.
options: RangeOptions
version: 2 if T == 'int64' else 1
types: [{T: [float32, int32, int64]}]
patterns: [distinct, extremes, wide]

draw:
  count: dim(high=9)
  sign: pick([1, -1])
  # `huge` crosses the type's whole range; `fraction` is a step that float32 cannot add exactly.
  size_of_step: pick(['one', 'small', 'large', 'fraction' if T == 'float32' else 'huge'], weights=[2, 3, 2, 2])
  top: 2**63 - 1 if T == 'int64' else 2**31 - 1
  step: >
    1 if size_of_step == 'one'
    else f32(log_real(0.001, 1000)) if size_of_step == 'fraction'
    else (between(1, 40) / 8 if T == 'float32' else between(2, 9)) if size_of_step == 'small'
    else between(100, 5000) if T == 'float32'
    else (top // (count + 2) if size_of_step == 'large' else top // max(count, 2) * 2 - 1) * between(5, 8) // 8
  shortfall: >
    0 if count == 0 or chance(0.4) else step * between(1, 7) / 8 if T == 'float32' else (step - 1) * between(1, 8) // 8
  span: count * step - shortfall
inputs:
  start:
    type: T
    shape: []
    value: >
      (real(-50, 50) * step if size_of_step == 'fraction' else between(-400, 400) / 4) if T == 'float32'
      else between(-20, 20) if span < 2**20 and chance(0.5)
      else data(low=self.low + (span if sign < 0 else 0), high=self.high - (span if sign > 0 else 0))
    constant: either
  limit: {type: T, value: start.item + sign * span, constant: either}
  delta: {type: T, value: sign * step, constant: either}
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
    breaks: [{start.value: "[start.item, start.item]"}, {delta.value: "[delta.item, delta.item]"}]
  delta_not_zero:
    holds: delta.item != 0
    breaks: [{delta.value: 0}]
  delta_towards_limit:
    holds: not distance * delta.item < 0
    breaks: [{when: count > 0, delta.value: -delta.item}]
undefined:
  not_finite:
    when: not finite
    why: There is no count of steps to or from an infinity or a NaN.
  count_at_a_rounding_edge:
    when: start.is_float and finite and ceil(distance / delta.item) != ceil(f32(f32(distance) / delta.item))
    why: The limit is within rounding of a step, so the count depends on the precision in which it is worked out.

tolerance:
  why: >
    A kernel may multiply or keep adding, which rounds once a step by at most half an ulp of the larger end. Multiples of
    1/8 below 2²⁰ are exact either way.
  float: {floor: 0 if adds_exactly else (output.size + 2) * reach * 2**-24}

cover:
  falling: delta.item < 0 and output.size > 1
  no_steps: distance == 0
  one_step_past_the_limit: 0 < abs(distance) < abs(delta.item)
  limit_on_a_step: output.size > 1 and distance % delta.item == 0
  limit_between_steps: output.size > 1 and distance % delta.item != 0
  crosses_zero: start.item * limit.item < 0
  fractional_delta: delta.item % 1 != 0 and output.size > 2
  inexact_steps: start.is_float and not adds_exactly and output.size > 2
  past_24_bits: not start.is_float and reach > 2**24 and output.size > 1
  past_53_bits: reach > 2**53 and output.size > 1
  next_step_would_overflow: not start.is_float and output.size > 0 and not start.low <= output.values[-1] + delta.item <= start.high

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
