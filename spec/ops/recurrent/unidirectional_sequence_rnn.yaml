op: UNIDIRECTIONAL_SEQUENCE_RNN
summary: Runs a plain recurrent layer over sequences, and keeps its last output for the next call.
use: [rnn]
options: SequenceRNNOptions
attrs:
  time_major: {default: false}
let:
  batches: input.shape[1 if time_major else 0]
  by_time: time_major
  input_rank: 3

examples:
  batch_major:
    why: Each output is its input plus ten times the output before it.
    inputs: {input: [[[1], [2]], [[3], [4]]], weights: [[1]], recurrent_weights: [[10]], bias: [0], state: [[0], [0]]}
    outputs: [[[[1], [12]], [[3], [34]]]]
  time_major:
    attrs: {time_major: true}
    inputs: {input: [[[1], [2]], [[3], [4]]], weights: [[1]], recurrent_weights: [[10]], bias: [0], state: [[0], [0]]}
    outputs: [[[[1], [2]], [[13], [24]]]]
