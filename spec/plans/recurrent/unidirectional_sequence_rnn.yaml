use: [rnn]
draw:
  step_count: dim(1 + primed, 5, empty=False)
  batch_count: dim(1, 3, empty=False)
  leading: "[step_count, batch_count][::1 if time_major else -1]"
  time_axis: 0 if time_major else 1
cover:
  steps_differ_from_batches: 1 < input.shape[0] != input.shape[1] > 1
spread:
  hybrid_order: hybrid and min(input.shape) > 1 and [time_major, asymmetric_quantize_inputs]
