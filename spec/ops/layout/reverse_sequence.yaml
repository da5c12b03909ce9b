op: REVERSE_SEQUENCE
summary: Reverses the first steps of each sequence in a batch, each by its own length, and keeps the rest in place.
options: ReverseSequenceOptions
moves: true
types:
  - T: [float32, uint8, int16, int32, int64]
    L: [int32, int64]

inputs:
  input: {type: T}
  seq_lengths: {type: L, part: index, layout: [batch]}
outputs:
  output: {type: T, shape: input.shape, quantized_as: input}
attrs:
  seq_dim: {}
  batch_dim: {default: 0}

let:
  extent: input.shape[seq_dim]
  lengths: seq_lengths.values
rules:
  dims_in_range:
    holds: is_axis(seq_dim, input.rank) and is_axis(batch_dim, input.rank)
  dims_differ:
    holds: from_start(seq_dim, input.rank) != from_start(batch_dim, input.rank)
  a_length_for_each_batch:
    holds: seq_lengths.shape == [input.shape[batch_dim]]
  first_length_fits:
    holds: not lengths or lengths[0] <= extent
unchecked:
  lengths_in_range:
    holds: all(0 <= length <= extent for length in lengths)
    why: TFLite holds only the first length against the axis, and none against 0.
undefined:
  negative_dims:
    kind: past_limit
    when: seq_dim < 0 or batch_dim < 0
    why: TFLite refuses axes counted from the end; a backend that takes them is not wrong.

ordinary:
  types: {T: [float32, int32, int64, quint8, qint16]}
  holds:
    vector_lengths: seq_lengths.rank == 1

examples:
  batch_major:
    attrs: {seq_dim: 1}
    inputs: {input: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], seq_lengths: [2, 0, 3]}
    outputs: [[[2, 1, 3], [4, 5, 6], [9, 8, 7]]]
  time_major:
    attrs: {seq_dim: 0, batch_dim: 1}
    inputs: {input: [[1, 2], [3, 4], [5, 6]], seq_lengths: [3, 2]}
    outputs: [[[5, 4], [3, 2], [1, 6]]]
