use: [hybrid_recurrence]
# The other patterns bring values that have no error bound.
patterns: [distinct, ties, extremes]
work: input.shape[0] * filters * (input.shape[1] + memory + 100)
# A memory fills, and then drops its oldest values.
calls: 1 if batch_count * (fan_in + unit_count) > 60 or chance(0.3) else min(slots + 2, 12)

draw:
  fan_in: dim(1, 6, empty=False)
  unit_count: dim(1, 6, empty=False)
  batch_count: dim(1, 3, empty=False)
  slots: pick([3, 1, 2, 4, 5, 8, 9], weights=[3, 1, 2, 2, 2, 1, 1])
  reach: 2 / sqrt(fan_in)
  time_reach: 2 / sqrt(rank * min(slots, calls))
  # The converter gives time weights 10 bits, so that their sum with a 16-bit state stays within 32.
  time_steps: 127 if M == 'int8' else 511
  gain: pick([1, 4]) if T == 'float32' else 1
  time_axis: None
  # The state is not quantized.
  primed: false
attrs:
  rank: {draw: "pick([1, 2, 3, 4], weights=[4, 3, 1, 1])"}
  # Under RELU, TFLite would write past an int8 state and corrupt its heap. Under NONE it refuses, and the answer is the same.
  fused_activation_function:
    draw: "'NONE' if S == 'int8' else 'RELU' if S == 'int16' else pick(['NONE', 'RELU', 'RELU6', 'RELU_N1_TO_1', 'TANH'])"
inputs:
  input:
    shape: [batch_count, fan_in]
    quant: reaching(1.5, symmetric=False)
  feature_weights:
    shape: [unit_count * rank, fan_in]
    quant: reaching(reach * gain)
    value: evenly(reach * gain)
    constant: mostly
  time_weights:
    shape: [unit_count * rank, slots]
    quant: in_steps_of(time_reach / time_steps)
    value: evenly(time_reach)
    constant: mostly
  bias:
    shape: [unit_count]
    quant: in_steps_of(state.scale, time_weights.scale)
    value: evenly(1)
    constant: mostly
    present: chance(0.75)
  state:
    shape: [batch_count, unit_count * rank * slots]
    quant: reaching(1 if style == 'saturating' else 4)
    value: at_rest()
    constant: always
outputs:
  output: {quant: "None if T == 'float32' else quant(log_real(0.01, 0.03), -128) if chance(0.4) else reaching(3, symmetric=False)"}

rules:
  whole_units:
    breaks: [{rank: 0}, {when: bias is None, rank: filters + 1}]
  weights_shape:
    breaks: [{input.shape: "[batch_count, fan_in + 1]"}, {time_weights.shape: "[filters + 1, memory]"}]
  bias_length:
    breaks: [{bias.shape: "[unit_count + 1]"}]
  state_shape:
    breaks: [{state.shape: "[batch_count, filters * memory + 1]"}]

edge:
  without_a_witness: T == 'int8' and fused_activation_function == 'NONE'
cover:
  memory_overflows: calls > memory > 1
  memory_of_one: memory == 1 and calls > 1
  memory_past_a_vector: calls > memory > 4
  filters_fill_vectors: filters % 4 == 0 and calls > memory > 1
  filters_past_a_vector: filters > 4 and filters % 4 != 0 and calls > memory > 1
  ranks_of_batches: rank > 1 and filters > rank and input.shape[0] > 1 and calls > memory > 1
  below_the_zero_point: not input.is_float and min(output.values) < output.zero_point
spread:
  # Kernels take up to four filters at a time, and finish with one loop for each remainder.
  filter_tail: "[S, min(filters, 4 + filters % 4), calls > memory > 1]"
aims:
  long_memory: {unit_count: 3, slots: "pick([16, 33])", calls: slots + 2}
