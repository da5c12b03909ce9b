op: SCATTER_ND
summary: Adds elements or slices into a tensor of zeros, each at a row of leading coordinates.
options: ScatterNdOptions
data: updates
types: [{T: [float32, uint8, int8, int32, int64, bool]}]
patterns: [distinct, ties, extremes, wide, specials]

draw:
  target: shape(between(1, 6), high=4)
  addressed: between(1, len(target))
  # TFLite refuses scalar updates, so a lone row of indices has to address a slice.
  batch: shape(pick([1, 2, 3, 0 if addressed < len(target) else 1], weights=[4, 2, 1, 1]), high=4)
  repeats: max(1, most_repeats(indices.rows))
inputs:
  indices:
    type: int32
    shape: batch + [addressed]
    value: coordinates(target[:addressed], distinct=prod(batch) <= prod(target[:addressed]) and chance(0.5))
    constant: either
  updates:
    type: T
    shape: batch + target[addressed:]
    quant: quant(log_real(0.001, 1)) if self.bits == 8 and T != 'bool' and chance(0.5) else None
    value: >
      data() if repeats == 1 or T == 'bool'
      else data(low=self.low / 2 / repeats, high=self.high / 2 / repeats) if self.is_float
      else data(low=-(-self.low // repeats), high=self.high // repeats)
    constant: either
  shape: {type: int32, value: target, constant: either}
outputs:
  output: {type: T, shape: shape.values, quant: updates.quant}

let:
  depth: indices.shape[-1]
  collisions: most_repeats(indices.rows) - 1

rules:
  indices_have_an_axis:
    holds: indices.rank > 0
    breaks: [{indices.shape: [], indices.value: 0}]
  shape_is_a_vector:
    holds: shape.rank == 1
    breaks: [{shape.value: "[target, target]"}]
  updates_match:
    holds: shape.rank != 1 or (depth <= shape.size and updates.shape == indices.shape[:-1] + shape.values[depth:])
    breaks:
      - updates.shape: replaced(updates.shape, 0, updates.shape[0] + 1)
      - updates.shape: replaced(updates.shape, -1, updates.shape[-1] + 1)
      - updates.shape: updates.shape + [2]
  index_not_negative:
    holds: updates.size == 0 or min(indices.values + [0]) >= 0
    breaks: [{when: updates.size > 0, indices.value: "replaced(indices.values, -1, -1)"}]
  index_in_range:
    holds: updates.size == 0 or coordinates_below(indices.rows, shape.values)
    breaks:
      - {when: updates.size > 0, indices.value: "replaced(indices.values, 0, target[0])"}
      # The flat position is still inside the output.
      - when: updates.size > 0 and addressed > 1 and target[0] > 1
        indices.value: indices.values[:-addressed] + [0] * (addressed - 1) + [target[addressed - 1]]
unchecked:
  dims_not_negative:
    holds: min(shape.values + [0]) >= 0
    why: TFLite notices a negative dim only where the size that follows from it cannot be allocated.
undefined:
  bad_index_of_nothing:
    when: updates.size == 0 and (min(indices.values + [0]) < 0 or not coordinates_below(indices.rows, shape.values))
    why: Nothing is written at the bad index, so either answer is defensible.
  scalar_updates:
    when: updates.rank == 0
    why: TFLite needs updates to have an axis; a backend that writes one scalar is not wrong.
  zero_point:
    when: updates.zero_point != 0
    why: TFLite fills with the code 0 and adds codes, which is right only where the zero point is 0.
  sum_overflows:
    when: >
      collisions > 0 and T != 'bool' and (scattered_reach(indices.rows, updates.values, 1) > updates.high
      or scattered_reach(indices.rows, updates.values, -1) > -updates.low)
    why: A sum that can leave the type's range may wrap, saturate or depend on the order of the updates.

tolerance:
  why: Updates to one element may be added in any order, with a rounding for each after the first.
  float: {terms: "max(0, collisions)"}

cover:
  elements: depth == shape.size > 1
  slices: depth < shape.size and prod(shape.values[depth:]) > 1
  one_row_of_indices: indices.rank == 1
  batch_of_rows: indices.rank > 2 and updates.size > 1
  no_updates: updates.size == 0 < output.size
  no_repeated_row: collisions == 0 and len(indices.rows) > 1
  repeated_row: collisions > 0 and updates.size > 0
  repeated_three_times: collisions > 1 and updates.size > 0
  repeated_booleans: collisions > 0 and T == 'bool' and updates.size > 0
  untouched_elements: 0 < updates.size < output.size
  index_past_255: max(indices.values + [0]) > 255
spread:
  addressing: [shape.size, depth]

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
