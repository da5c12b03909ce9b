op: RNN
summary: Runs one step of a plain recurrent layer, and keeps its output for the next call.
use: [rnn]
options: RNNOptions
let:
  batches: input.shape[0]
  by_time: false
  input_rank: 2

examples:
  first_call:
    attrs: {fused_activation_function: RELU}
    inputs:
      input: [[1, 2]]
      weights: [[1, 10], [-1, 0]]
      recurrent_weights: [[5, 6], [7, 8]]
      bias: [0.5, 0]
      state: [[0, 0]]
    outputs: [[[21.5, 0]]]
