use: [hybrid_recurrence]
takes:
  time_axis: The input's axis of steps, or None.
  batch_count: The number of sequences to draw.
  step_count: The number of steps in a call.
  leading: The input's dims before its last.
# The other patterns bring values that have no error bound.
patterns: [distinct, ties, extremes]
work: (input.size // input.shape[-1]) * units * (input.shape[-1] + units + 100)
calls: >
  2 if primed and time_axis is None else 1 if batch_count * step_count * (fan_in + unit_count) > 150
  else pick([1, 2, 3], weights=[3, 1, 2])

draw:
  fan_in: dim(1, 6, empty=False)
  unit_count: dim(1, 6, empty=False)
  gain: 4 if fused_activation_function == 'RELU6' else 1
  reach: 1.5 * gain / sqrt(fan_in)
  # An error fades instead of growing.
  feedback: 0.8 / sqrt(unit_count)
attrs:
  fused_activation_function: {draw: "pick(['TANH', 'NONE', 'RELU', 'RELU6', 'RELU_N1_TO_1'], weights=[3, 1, 2, 1, 1])"}
inputs:
  input: {shape: "leading + [fan_in]"}
  weights: {shape: [unit_count, fan_in], quant: reaching(reach), value: evenly(reach), constant: mostly}
  recurrent_weights: {shape: [unit_count, unit_count], quant: reaching(feedback), value: evenly(feedback), constant: mostly}
  bias: {shape: [unit_count], value: priming_bias() if primed else evenly(1), constant: mostly}
  state: {shape: [batch_count, unit_count], value: at_rest(), constant: always}

rules:
  weights_shape:
    breaks: [{weights.shape: "[units, fan_in + 1]"}]
  recurrent_shape:
    breaks: [{recurrent_weights.shape: "[units, units + 1]"}]
  bias_length:
    breaks: [{bias.shape: "[units + 1]"}]
  state_shape:
    breaks: [{state.shape: "[batches + 1, units]"}]

cover:
  state_across_calls: calls > 2 and batches > 1 and units > 1
  units_fill_vectors: units % 4 == 0 and calls > 1
  units_past_a_vector: units > 4 and units % 4 != 0 and calls > 1
aims:
  hybrid_primed: {W: int8, exact_input: true, primed: true, unit_count: "pick([17, 19])", fan_in: 9, batch_count: 2}
