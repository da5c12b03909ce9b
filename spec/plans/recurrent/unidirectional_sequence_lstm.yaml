use: [lstm]
draw:
  step_count: dim(1 + primed, 5, empty=False)
  batch_count: dim(1, 3, empty=False)
  leading: "[step_count, batch_count][::1 if time_major else -1]"
  time_axis: 0 if time_major else 1
  diagonals: diagonal_recurrent_tensors
  call_count: pick([1, 2, 3], weights=[4, 1, 2])
attrs:
  diagonal_recurrent_tensors: {draw: "R == 'float32' if is_hybrid else T == 'float32' and chance(0.15)"}
cover:
  steps_differ_from_batches: 1 < input.shape[0] != input.shape[1] > 1
  streaming: input.size == batches * input.shape[-1] and calls > 2
spread:
  hybrid_order: hybrid and min(input.shape) > 1 and [time_major, asymmetric_quantize_inputs]
  hybrid_diagonal: hybrid and diagonal and cells > 1
immune:
  ignores_diagonal_recurrent_tensors: The rank of the weights says the same.
