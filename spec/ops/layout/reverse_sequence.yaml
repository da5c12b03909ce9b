op: REVERSE_SEQUENCE
summary: Reverses the first steps of each sequence in a batch, each by its own length, and keeps the rest in place.
use: [moves]
options: ReverseSequenceOptions
types:
  - T: [float32, uint8, int16, int32, int64]
    L: [int32, int64]

draw:
  rank: pick([2, 3, 4, 5, 6], weights=[4, 4, 3, 2, 1])
  places: sample(range(rank), 2)
  frame: shape(rank - 2, high=3)
  batches: dim(1, 4)
  steps: dim(1, 6)
  others: "[at for at in range(rank) if at not in places]"
attrs:
  seq_dim: {draw: "places[1]"}
  batch_dim: {default: 0, draw: "places[0]"}
inputs:
  input:
    type: T
    shape: "[steps if at == seq_dim else batches if at == batch_dim else frame[others.index(at)] for at in range(rank)]"
    quant: quantization(optional=True)
  seq_lengths: {type: L, shape: [batches], value: indices(steps + 1), constant: either}
outputs:
  output: {type: T, shape: input.shape, quant: input.quant}
aims:
  no_batches: {batches: 0}

let:
  extent: input.shape[seq_dim]
  lengths: seq_lengths.values
  reverses: input.size > 0 and max(lengths) > 1

rules:
  dims_in_range:
    holds: is_axis(seq_dim, input.rank) and is_axis(batch_dim, input.rank)
    breaks: [{seq_dim: rank}, {batch_dim: rank}, {seq_dim: -rank - 1}]
  dims_differ:
    holds: from_start(seq_dim, input.rank) != from_start(batch_dim, input.rank)
    breaks: [{seq_dim: batch_dim}]
  a_length_for_each_batch:
    holds: seq_lengths.shape == [input.shape[batch_dim]]
    breaks: [{seq_lengths.shape: [batches + 1]}, {when: batches > 1, seq_lengths.shape: [batches - 1]}]
  first_length_fits:
    holds: not lengths or lengths[0] <= extent
    breaks: [{seq_lengths.value: "replaced(lengths, 0, extent + 1)"}]
unchecked:
  lengths_in_range:
    holds: all(0 <= length <= extent for length in lengths)
    why: TFLite holds only the first length against the axis, and none against 0.
undefined:
  negative_dims:
    when: seq_dim < 0 or batch_dim < 0
    why: TFLite refuses axes counted from the end; a backend that takes them is not wrong.

cover:
  batch_major: reverses and batch_dim < seq_dim and seq_lengths.distinct > 1
  time_major: reverses and seq_dim < batch_dim and seq_lengths.distinct > 1
  axes_before_both: reverses and prod(input.shape[:min(seq_dim, batch_dim)]) > 1
  axes_between: reverses and prod(input.shape[min(seq_dim, batch_dim) + 1:max(seq_dim, batch_dim)]) > 1
  axes_after_both: reverses and prod(input.shape[max(seq_dim, batch_dim) + 1:]) > 1
  length_zero: reverses and 0 in lengths
  length_one: reverses and 1 in lengths
  full_length: reverses and extent in lengths
  partial_length: any(1 < length < extent for length in lengths)
  length_past_255: reverses and max(lengths) > 255
spread:
  dims: "[input.rank, seq_dim, batch_dim] if reverses and input.rank < 6 else None"

examples:
  batch_major:
    attrs: {seq_dim: 1}
    inputs: {input: [[1, 2, 3], [4, 5, 6], [7, 8, 9]], seq_lengths: [2, 0, 3]}
    outputs: [[[2, 1, 3], [4, 5, 6], [9, 8, 7]]]
  time_major:
    attrs: {seq_dim: 0, batch_dim: 1}
    inputs: {input: [[1, 2], [3, 4], [5, 6]], seq_lengths: [3, 2]}
    outputs: [[[5, 4], [3, 2], [1, 6]]]
