use: [moves]

draw:
  rank: pick([2, 3, 4, 5, 6], weights=[4, 4, 3, 2, 1])
  places: sample(range(rank), 2)
  frame: shape(rank - 2, high=3)
  batches: dim(1, 4)
  steps: dim(1, 6)
  others: "[at for at in range(rank) if at not in places]"
attrs:
  seq_dim: {draw: "places[1]"}
  batch_dim: {draw: "places[0]"}
inputs:
  input:
    shape: "[steps if at == seq_dim else batches if at == batch_dim else frame[others.index(at)] for at in range(rank)]"
    quant: quantization(optional=True)
  seq_lengths: {shape: [batches], value: indices(steps + 1), constant: either}

rules:
  dims_in_range:
    breaks: [{seq_dim: rank}, {batch_dim: rank}, {seq_dim: -rank - 1}]
  dims_differ:
    breaks: [{seq_dim: batch_dim}]
  a_length_for_each_batch:
    breaks: [{seq_lengths.shape: [batches + 1]}, {when: batches > 1, seq_lengths.shape: [batches - 1]}]
  first_length_fits:
    breaks:
      - seq_lengths.value: replaced(lengths, 0, extent + 1)
      # Its low 32 bits are a valid length.
      - {when: L == 'int64', seq_lengths.value: "replaced(lengths, 0, lengths[0] + 2**32)"}

let:
  reverses: input.size > 0 and max(lengths) > 1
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
aims:
  no_batches: {batches: 0}
