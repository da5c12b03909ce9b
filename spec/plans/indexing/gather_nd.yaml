use: [moves]

draw:
  rank: between(1, 6)
  addressed: between(1, rank) if chance(0.97) else 0
inputs:
  params: {shape: "shape(rank, high=4)", quant: quantization(optional=True), constant: either}
  indices:
    shape: shape(pick([1, 0, 2, 3], weights=[4, 1, 2, 1]), high=4) + [addressed]
    value: coordinates(params.shape[:addressed])
    constant: either

rules:
  indices_have_an_axis:
    breaks: [{indices.shape: [], indices.value: 0}]
  depth_within_rank:
    breaks: [{indices.value: "[[0] * (rank + 1)]"}]
  index_not_negative:
    breaks:
      - {when: params.size > 0 and indices.size > 0, indices.value: "replaced(indices.values, -1, -1)"}
      - {when: params.size > 0 and indices.size > 0, indices.value: "replaced(indices.values, 0, indices.low)"}
  index_in_range:
    breaks:
      - {when: params.size > 0 and indices.size > 0, indices.value: "replaced(indices.values, 0, params.shape[0])"}
      # The flat position is still inside params.
      - when: params.size > 0 and indices.size > 0 and addressed > 1 and params.shape[0] > 1
        indices.value: indices.values[:-addressed] + [0] * (addressed - 1) + [params.shape[addressed - 1]]
      # Its low 32 bits are a valid index.
      - when: params.size > 0 and indices.size > 0 and I == 'int64'
        indices.value: replaced(indices.values, -1, indices.values[-1] + 2**32)

let:
  picks: prod(indices.shape[:-1])
cover:
  elements: depth == params.rank > 1
  slices: 1 < depth < params.rank and prod(params.shape[depth:]) > 1
  first_axis_only: depth == 1 < params.rank
  one_row_of_indices: indices.rank == 1
  scalar_output: output.rank == 0
  batch_of_rows: indices.rank > 2 and picks > 1
  no_rows: picks == 0
  empty_slices: params.size == 0 and indices.size > 0
  repeated_row: depth > 0 and most_repeats(indices.rows) > 1
  last_slice: depth > 1 and [dim - 1 for dim in params.shape[:depth]] in indices.rows
  index_past_255: max(indices.values + [0]) > 255
spread:
  addressing: [params.rank, depth]
