use: [each_element]
patterns: [distinct, extremes, wide, specials]

draw:
  # With a power of two for a step, float32 arithmetic is exact, and halves have one right answer.
  width: pick([0.25, 2**-6, 1]) * levels if style == 'halves' else log_real(0.1, 60)
  share_below_zero: pick([0, 1, -0.3, 1.3]) if style == 'limits' else 0.5 if chance(0.2) else between(1, 63) / 64
  below_zero: round(-min / step) if min < 0 < max else 0 if min >= 0 else levels
attrs:
  min: {draw: 0.0 - width * share_below_zero}
  max: {draw: min + width}
  num_bits: {draw: "pick([8, 2, 3, 4, 7, 12, 16], weights=[6, 1, 1, 2, 1, 1, 2])"}
  narrow_range: {draw: chance(0.1)}
inputs:
  input:
    value: >
      across_codes(0, levels, quant(step, below_zero), clearance=0.05) if pattern == 'distinct' else data()

cover:
  outputs_spread: output.distinct >= 12
  clamped_at_both_ends: least < min - step and greatest > max + step and output.distinct > 2
  zero_between_codes: min < 0 < max and 0.1 < -min / step % 1 < 0.9
  symmetric_range: min == -max
  range_starts_or_ends_at_zero: min == 0 or max == 0
  range_without_zero: min > 0 or max < 0
  halves_of_both_signs: not too_close_to_call and any(half < 0 for half in halves) and any(half > 0 for half in halves)
  few_bits: num_bits < 4
  sixteen_bits: num_bits == 16
  least_code_left_out: narrow_range
edge:
  declined_by_tflite: narrow_range
