op: GATHER_ND
summary: Picks elements or slices of a tensor, each by a row of leading coordinates.
options: GatherNdOptions
version: 5 if T == 'bool' else 4 if I == 'int16' else 3 if T == 'int16' else 2 if T == 'string' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, uint8, int8, int16, int32, int64, bool, string]
    I: [int32, int16, int64]

inputs:
  params: {type: T}
  indices: {type: I, part: index, layout: [..., coordinate]}
outputs:
  output: {type: T, shape: "indices.shape[:-1] + params.shape[depth:]", quantized_as: params}

let:
  depth: indices.shape[-1]
rules:
  indices_have_an_axis:
    holds: indices.rank > 0
  depth_within_rank:
    holds: depth <= params.rank
  index_not_negative:
    holds: min(indices.values + [0]) >= 0
  index_in_range:
    holds: coordinates_below(indices.rows, params.shape)
undefined:
  scalar_params:
    kind: past_limit
    when: params.rank == 0
    why: TFLite needs params to have an axis; a backend that repeats a scalar for rows of no coordinates is not wrong.
declined:
  empty_slices:
    when: params.size == 0 and indices.size > 0
    why: >
      TensorFlow and TFLite both check for an index into empty params, and refuse it. Slices of [2, 0, 5] along the
      first axis are just empty, so a backend that gives them is not wrong.

ordinary:
  types: {T: [float32, uint8, int8, int16, int32, int64, bool, string, qint8]}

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
