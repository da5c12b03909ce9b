use: [moves]
depth: 2

draw:
  rank: 1 if T == 'string' else between(1, 6)
  dims: shape(rank)
  along: between(0, rank - 1)
  batches: between(0, along) if chance(0.5) else 0
  index_rank: 1 if T == 'string' else pick([1, 0, 2, 3], weights=[4, 2, 2, 1])
attrs:
  axis: {draw: "pick([along, along - rank])"}
  batch_dims: {draw: -index_rank if index_rank and chance(0.3) else batches}
inputs:
  params: {shape: dims, quant: quantization(optional=True), constant: either}
  indices:
    shape: params.shape[:batches] + shape(index_rank, high=4)
    value: indices(params.shape[along])
    constant: either

rules:
  axis_in_range:
    breaks: [{axis: params.rank}, {axis: -params.rank - 1}]
  batch_dims_in_range:
    breaks: [{batch_dims: -indices.rank - 1}, {batch_dims: indices.rank + 1}]
  batch_dims_before_axis:
    breaks: [{when: indices.rank > at, batch_dims: at + 1, indices.shape: "params.shape[:at + 1]"}]
  batches_match:
    breaks: [{when: batch_rank > 0, indices.shape: "replaced(indices.shape, batch_rank - 1, indices.shape[batch_rank - 1] + 1)"}]
  index_not_negative:
    breaks:
      - indices.value: replaced(indices.values, between(0, indices.size - 1), -1)
      - indices.value: replaced(indices.values, -1, indices.low)
  index_in_range:
    breaks:
      - indices.value: replaced(indices.values, -1, extent)
      - indices.value: replaced(indices.values, between(0, indices.size - 1), extent + between(0, 3))
      # Its low 32 bits are a valid index.
      - {when: I == 'int64', indices.value: "replaced(indices.values, -1, indices.values[-1] + 2**32)"}

cover:
  negative_axis: axis < -1
  last_axis_as_minus_one: axis == -1 and params.rank > 1
  middle_axis: 0 < at < params.rank - 1
  batched: batch_rank > 0
  negative_batch_dims: batch_dims < 0 and batch_rank > 0
  negative_batch_dims_meaning_none: batch_dims < 0 and batch_rank == 0
  two_batch_axes: batch_rank > 1 and min(params.shape[:2]) > 1
  axes_between_batch_and_axis: 0 < batch_rank < at and prod(params.shape[batch_rank:at]) > 1
  one_index_per_batch: 0 < batch_rank == indices.rank
  scalar_index: indices.rank == 0
  scalar_output: output.rank == 0
  matrix_of_indices: indices.rank - batch_rank > 1
  no_indices: indices.size == 0
  repeated_index: indices.distinct < indices.size
  more_indices_than_slices: indices.size > extent > 1
  last_slice: extent > 1 and extent - 1 in indices.values
  index_past_255: indices.size > 0 and max(indices.values) > 255
spread:
  axis: [params.rank, axis]
  batching: [at, batch_dims, indices.rank - batch_rank > 0]
aims:
  index_past_16_bits: {T: int8, I: int32, rank: 1, dims: [65611], index_rank: 1, pattern: distinct}
  largest_int16_index: {T: int8, I: int16, rank: 1, dims: [32768], index_rank: 1, pattern: distinct}
