use: [hybrid_recurrence]
takes:
  may_diverge: Whether TFLite may get the case wrong.
  unit_counts: The number of units of each direction.
# The other patterns bring values that have no error bound.
patterns: [distinct, ties, extremes]
# What TFLite does instead is known for a first call only.
calls: >
  1 if batch_count * step_count * (fan_in + sum(unit_counts)) > 150 or may_diverge
  else pick([1, 2, 3], weights=[4, 1, 2])

draw:
  fan_in: dim(1, 5, empty=False)
  step_count: dim(3 if primed else 1, 5, empty=False)
  batch_count: dim(1, 3, empty=False)
  aux: >
    'none' if primed else pick(['none', 'weighted', 'backward_input'], weights=[3, 1, 1])
  aux_depth: between(1, 5) if aux == 'weighted' and chance(0.5) else fan_in
  reach: 1.5 / sqrt(fan_in)
  time_axis: 0 if time_major else 1
  silent_steps: "[0, -1] if primed else []"
inputs:
  input:
    shape: "[batch_count, step_count][::-1 if time_major else 1] + [fan_in]"
  aux_input:
    shape: input.shape[:2] + [aux_depth]
    value: hybrid_steps(exact_input, time_axis, []) if is_hybrid else data(-2, 2)
    present: aux != 'none'

cover:
  steps_differ_from_batches: 1 < input.shape[0] != input.shape[1] > 1
  state_across_calls: calls > 2 and batches > 1
spread:
  hybrid_layout: hybrid and batches > 1 and [time_major, merge_outputs]
  hybrid_aux: hybrid and aux_input is not None and [weighted_aux and asymmetric_quantize_inputs]
  hybrid_primed: >
    hybrid and asymmetric_quantize_inputs and not time_major and min(widths) > 2 and input.shape[1] > 2
    and not any(input.rows[0] + input.rows[-1])
