op: GATHER
summary: Picks slices of a tensor along one axis, by index, optionally with its own indices for each batch.
use: [moves]
depth: 2
options: GatherOptions
version: >
  7 if T == 'int4' else 6 if I == 'int16' else 5 if batch_dims != 0
  else 4 if T == 'int16' else 3 if T == 'bool' else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, bfloat16, uint8, int4, int8, int16, int32, int64, bool, string]
    I: [int32, int16, int64]

draw:
  rank: 1 if T == 'string' else between(1, 6)
  dims: shape(rank)
  along: between(0, rank - 1)
  batches: between(0, along) if chance(0.5) else 0
  index_rank: 1 if T == 'string' else pick([1, 0, 2, 3], weights=[4, 2, 2, 1])
attrs:
  axis: {default: 0, role: axis, draw: "pick([along, along - rank])"}
  batch_dims: {default: 0, draw: -index_rank if index_rank and chance(0.3) else batches}
inputs:
  params: {type: T, shape: dims, quant: quantization(optional=True), constant: either}
  indices:
    type: I
    shape: params.shape[:batches] + shape(index_rank, high=4)
    value: indices(params.shape[along])
    constant: either
outputs:
  output:
    type: T
    shape: params.shape[:at] + indices.shape[batch_rank:] + params.shape[at + 1:]
    quant: params.quant

let:
  at: from_start(axis, params.rank)
  batch_rank: from_start(batch_dims, indices.rank)
  extent: params.shape[at]
  picked: indices.size * prod(params.shape[batch_rank:at]) * prod(params.shape[at + 1:])
  bad_index: indices.size > 0 and not (0 <= min(indices.values) and max(indices.values) < extent)

rules:
  axis_in_range:
    holds: is_axis(axis, params.rank)
    breaks: [{axis: params.rank}, {axis: -params.rank - 1}]
  batch_dims_in_range:
    holds: 0 <= batch_rank <= indices.rank
    breaks: [{batch_dims: -indices.rank - 1}, {batch_dims: indices.rank + 1}]
  batch_dims_before_axis:
    holds: at < 0 or batch_rank <= at
    breaks: [{when: indices.rank > at, batch_dims: at + 1, indices.shape: "params.shape[:at + 1]"}]
  batches_match:
    holds: batch_rank < 0 or all(params.shape[d] == indices.shape[d] for d in range(batch_rank))
    breaks: [{when: batch_rank > 0, indices.shape: "replaced(indices.shape, batch_rank - 1, indices.shape[batch_rank - 1] + 1)"}]
  index_not_negative:
    holds: picked == 0 or min(indices.values) >= 0
    breaks:
      - indices.value: replaced(indices.values, between(0, indices.size - 1), -1)
      - indices.value: replaced(indices.values, -1, indices.low)
  index_in_range:
    holds: picked == 0 or max(indices.values) < extent
    breaks:
      - indices.value: replaced(indices.values, -1, extent)
      - indices.value: replaced(indices.values, between(0, indices.size - 1), extent + between(0, 3))
undefined:
  bad_index_of_nothing:
    when: picked == 0 and bad_index
    why: TFLite notices a bad index only when it copies something, so either answer is defensible.
  string_ranks:
    when: T == 'string' and params.rank != 1
    why: TFLite gathers strings from a vector only; a backend that does more is not wrong.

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

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_GATHER, which has no batch_dims.
    types: [{T: [float32, float16, uint8, int8, int32], I: [int32]}]
    takes: batch_dims == 0 and indices.rank > 0

examples:
  rows:
    inputs: {params: [[1, 2], [3, 4], [5, 6]], indices: [2, 0, 2]}
    outputs: [[[5, 6], [1, 2], [5, 6]]]
  one_index_per_batch:
    attrs: {axis: 1, batch_dims: 1}
    inputs: {params: [[1, 2], [3, 4]], indices: [1, 0]}
    outputs: [[2, 3]]
  batch_of_one:
    attrs: {axis: 1, batch_dims: 1}
    inputs: {params: [[1, 2]], indices: [[1]]}
    outputs: [[[2]]]
  past_32_bits:
    types: {T: int64}
    inputs: {params: [2**32 + 5], indices: [0]}
    outputs: [[2**32 + 5]]
  no_indices:
    inputs: {params: [1, 2], indices: []}
    outputs: [[]]
  index_past_the_end:
    inputs: {params: [[1, 2], [3, 4], [5, 6]], indices: [2, 3, 2]}
    breaks: index_in_range
    control: rows
  index_minus_one:
    inputs: {params: [[1, 2], [3, 4], [5, 6]], indices: [2, -1, 2]}
    breaks: index_not_negative
    control: rows
