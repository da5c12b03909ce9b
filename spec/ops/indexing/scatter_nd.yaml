op: SCATTER_ND
summary: Adds elements or slices into a tensor of zeros, each at a row of leading coordinates.
options: ScatterNdOptions
data: updates
types: [{T: [float32, uint8, int8, int32, int64, bool]}]

inputs:
  indices: {type: int32, part: index, layout: [..., coordinate]}
  updates: {type: T}
  shape: {type: int32, part: parameter}
outputs:
  output: {type: T, shape: shape.values, quantized_as: updates}

let:
  depth: indices.shape[-1]
  collisions: most_repeats(indices.rows) - 1
rules:
  indices_have_an_axis:
    holds: indices.rank > 0
  shape_is_a_vector:
    holds: shape.rank == 1
  updates_match:
    holds: shape.rank != 1 or (depth <= shape.size and updates.shape == indices.shape[:-1] + shape.values[depth:])
  index_not_negative:
    holds: updates.size == 0 or min(indices.values + [0]) >= 0
  index_in_range:
    holds: updates.size == 0 or coordinates_below(indices.rows, shape.values)
unchecked:
  dims_not_negative:
    holds: min(shape.values + [0]) >= 0
    why: TFLite notices a negative dim only where the size that follows from it cannot be allocated.
undefined:
  bad_index_of_nothing:
    kind: ambiguous
    when: updates.size == 0 and (min(indices.values + [0]) < 0 or not coordinates_below(indices.rows, shape.values))
    why: Nothing is written at the bad index, so either answer is defensible.
  scalar_updates:
    kind: past_limit
    when: updates.rank == 0
    why: TFLite needs updates to have an axis; a backend that writes one scalar is not wrong.
  zero_point:
    kind: past_limit
    when: updates.zero_point != 0
    why: TFLite fills with the code 0 and adds codes, which is right only where the zero point is 0.
  sum_overflows:
    kind: ambiguous
    when: >
      collisions > 0 and T != 'bool' and (scattered_reach(indices.rows, updates.values, 1) > updates.high
      or scattered_reach(indices.rows, updates.values, -1) > -updates.low)
    why: A sum that can leave the type's range may wrap, saturate or depend on the order of the updates.

ordinary:
  holds:
    vector_shape: shape.rank == 1

tolerance:
  why: Updates to one element may be added in any order, with a rounding for each after the first.
  float: {terms: "max(0, collisions)"}

examples:
  elements:
    inputs: {indices: [[1, 0], [0, 2]], updates: [7, 8], shape: [2, 3]}
    outputs: [[[0, 0, 8], [7, 0, 0]]]
  repeated_rows_add_up:
    inputs: {indices: [[1], [1]], updates: [[1, 2], [10, 20]], shape: [2, 2]}
    outputs: [[[0, 0], [11, 22]]]
  true_twice:
    types: {T: bool}
    inputs: {indices: [[0], [0], [1], [1]], updates: [true, true, true, false], shape: [3]}
    outputs: [[true, true, false]]
  past_the_row:
    inputs: {indices: [[1, 0], [0, 3]], updates: [7, 8], shape: [2, 3]}
    breaks: index_in_range
    control: elements
