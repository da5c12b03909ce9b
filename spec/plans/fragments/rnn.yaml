takes:
  batch_count: The number of sequences to draw.
  step_count: The number of steps in a call.
  leading: The input's dims before its last.
# The other patterns bring values that have no error bound.
patterns: [distinct, ties, extremes]
work: (input.size // input.shape[-1]) * units * (input.shape[-1] + units + 100)
calls: 1 if batch_count * step_count * (fan_in + unit_count) > 150 else pick([1, 2, 3], weights=[3, 1, 2])

draw:
  fan_in: dim(1, 6, empty=False)
  unit_count: dim(1, 6, empty=False)
  gain: 4 if fused_activation_function == 'RELU6' else 1
attrs:
  fused_activation_function: {draw: "pick(['TANH', 'NONE', 'RELU', 'RELU6', 'RELU_N1_TO_1'], weights=[3, 1, 2, 1, 1])"}
  asymmetric_quantize_inputs: {draw: false}
inputs:
  input: {shape: "leading + [fan_in]", value: "data(-2, 2)"}
  weights: {shape: [unit_count, fan_in], value: evenly(1.5 * gain / sqrt(fan_in)), constant: mostly}
  # An error fades instead of growing.
  recurrent_weights: {shape: [unit_count, unit_count], value: evenly(0.8 / sqrt(unit_count)), constant: mostly}
  bias: {shape: [unit_count], value: evenly(1), constant: mostly}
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
