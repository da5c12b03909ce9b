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
    shape: []
    value: >
      (real(-50, 50) * step if size_of_step == 'fraction' else between(-400, 400) / 4) if T == 'float32'
      else between(-20, 20) if span < 2**20 and chance(0.5)
      else data(low=self.low + (span if sign < 0 else 0), high=self.high - (span if sign > 0 else 0))
    constant: either
  limit: {value: start.item + sign * span, constant: either}
  delta: {value: sign * step, constant: either}

rules:
  scalars:
    breaks: [{start.value: "[start.item, start.item]"}, {delta.value: "[delta.item, delta.item]"}]
  delta_not_zero:
    breaks: [{delta.value: 0}]
  delta_towards_limit:
    breaks: [{when: count > 0, delta.value: -delta.item}]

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
