op: GATHER_ND
summary: Picks elements or slices of a tensor, each by a row of leading coordinates.
use: [moves]
options: GatherNdOptions
version: 5 if T == 'bool' else 4 if I == 'int16' else 3 if T == 'int16' else 2 if T == 'string' else 1
types:
  - T: [float32, float16, bfloat16, uint8, int8, int16, int32, int64, bool, string]
    I: [int32, int16, int64]

draw:
  rank: between(1, 6)
  addressed: between(1, rank) if chance(0.97) else 0
inputs:
  params: {type: T, shape: "shape(rank, high=4)", quant: quantization(optional=True), constant: either}
  indices:
    type: I
    shape: shape(pick([1, 0, 2, 3], weights=[4, 1, 2, 1]), high=4) + [addressed]
    value: coordinates(params.shape[:addressed])
    constant: either
outputs:
  output: {type: T, shape: "indices.shape[:-1] + params.shape[depth:]", quant: params.quant}

let:
  depth: indices.shape[-1]
  picks: prod(indices.shape[:-1])

rules:
  indices_have_an_axis:
    holds: indices.rank > 0
    breaks: [{indices.shape: [], indices.value: 0}]
  depth_within_rank:
    holds: depth <= params.rank
    breaks: [{indices.value: "[[0] * (rank + 1)]"}]
  index_not_negative:
    holds: min(indices.values + [0]) >= 0
    breaks:
      - {when: params.size > 0 and indices.size > 0, indices.value: "replaced(indices.values, -1, -1)"}
      - {when: params.size > 0 and indices.size > 0, indices.value: "replaced(indices.values, 0, indices.low)"}
  index_in_range:
    holds: coordinates_below(indices.rows, params.shape)
    breaks:
      - {when: params.size > 0 and indices.size > 0, indices.value: "replaced(indices.values, 0, params.shape[0])"}
      # The flat position is still inside params.
      - when: params.size > 0 and indices.size > 0 and addressed > 1 and params.shape[0] > 1
        indices.value: indices.values[:-addressed] + [0] * (addressed - 1) + [params.shape[addressed - 1]]
undefined:
  scalar_params:
    when: params.rank == 0
    why: TFLite needs params to have an axis; a backend that repeats a scalar for rows of no coordinates is not wrong.

cover:
  elements: depth == params.rank > 1
  slices: 1 < depth < params.rank and prod(params.shape[depth:]) > 1
  first_axis_only: depth == 1 < params.rank
  one_row_of_indices: indices.rank == 1
  scalar_output: output.rank == 0
  batch_of_rows: indices.rank > 2 and picks > 1
  no_rows: picks == 0
  repeated_row: depth > 0 and most_repeats(indices.rows) > 1
  last_slice: depth > 1 and [dim - 1 for dim in params.shape[:depth]] in indices.rows
  index_past_255: max(indices.values + [0]) > 255
spread:
  addressing: [params.rank, depth]

examples:
  elements:
    inputs: {params: [[1, 2, 3], [4, 5, 6]], indices: [[1, 0], [0, 2]]}
    outputs: [[4, 3]]
  slice:
    inputs: {params: [[1, 2, 3], [4, 5, 6]], indices: [1]}
    outputs: [[4, 5, 6]]
  empty_slices:
    shapes: {params: [2, 0, 5], output: [1, 0, 5]}
    inputs: {params: [], indices: [[1]]}
    outputs: [[]]
  past_the_row:
    inputs: {params: [[1, 2, 3], [4, 5, 6]], indices: [[1, 0], [0, 3]]}
    breaks: index_in_range
    control: elements
