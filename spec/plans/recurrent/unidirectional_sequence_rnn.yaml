use: [rnn]
draw:
  step_count: dim(1, 5, empty=False)
  batch_count: dim(1, 3, empty=False)
  leading: "[step_count, batch_count] if time_major else [batch_count, step_count]"
cover:
  steps_differ_from_batches: 1 < input.shape[0] != input.shape[1] > 1
