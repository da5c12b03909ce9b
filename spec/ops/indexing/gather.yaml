op: GATHER
summary: Picks slices of a tensor along one axis, by index, optionally with its own indices for each batch.
options: GatherOptions
version: >
  7 if T == 'int4' else 6 if I == 'int16' else 5 if batch_dims != 0
  else 4 if T == 'int16' else 3 if T == 'bool' else 2 if T == 'int8' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, uint8, int4, int8, int16, int32, int64, bool, string]
    I: [int32, int16, int64]

inputs:
  params: {type: T}
  indices: {type: I, part: index}
outputs:
  output:
    type: T
    shape: params.shape[:at] + indices.shape[batch_rank:] + params.shape[at + 1:]
    quantized_as: params
attrs:
  axis: {default: 0, role: axis}
  batch_dims: {default: 0}

let:
  at: from_start(axis, params.rank)
  batch_rank: from_start(batch_dims, indices.rank)
  extent: params.shape[at]
  picked: indices.size * prod(params.shape[batch_rank:at]) * prod(params.shape[at + 1:])
  bad_index: indices.size > 0 and not (0 <= min(indices.values) and max(indices.values) < extent)
rules:
  axis_in_range:
    holds: is_axis(axis, params.rank)
  batch_dims_in_range:
    holds: 0 <= batch_rank <= indices.rank
  batch_dims_before_axis:
    holds: at < 0 or batch_rank <= at
  batches_match:
    holds: batch_rank < 0 or all(params.shape[d] == indices.shape[d] for d in range(batch_rank))
  index_not_negative:
    holds: picked == 0 or min(indices.values) >= 0
  index_in_range:
    holds: picked == 0 or max(indices.values) < extent
undefined:
  bad_index_of_nothing:
    kind: ambiguous
    when: picked == 0 and bad_index
    why: TFLite notices a bad index only when it copies something, so either answer is defensible.
  string_ranks:
    kind: past_limit
    when: T == 'string' and params.rank != 1
    why: TFLite gathers strings from a vector only; a backend that does more is not wrong.

ordinary:
  types: {T: [float32, uint8, int4, int8, int16, int32, int64, bool, string, quint8, qint8, qint16]}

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
