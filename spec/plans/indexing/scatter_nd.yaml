patterns: [distinct, ties, extremes, wide, specials]

draw:
  target: shape(between(1, 6), high=4)
  addressed: between(1, len(target))
  # TFLite refuses scalar updates, so a lone row of indices has to address a slice.
  batch: shape(pick([1, 2, 3, 0 if addressed < len(target) else 1], weights=[4, 2, 1, 1]), high=4)
  repeats: max(1, most_repeats(indices.rows))
inputs:
  indices:
    shape: batch + [addressed]
    value: coordinates(target[:addressed], distinct=prod(batch) <= prod(target[:addressed]) and chance(0.5))
    constant: either
  updates:
    shape: batch + target[addressed:]
    quant: quant(log_real(0.001, 1)) if self.bits == 8 and T != 'bool' and chance(0.5) else None
    value: >
      data() if repeats == 1 or T == 'bool'
      else data(low=self.low / 2 / repeats, high=self.high / 2 / repeats) if self.is_float
      else data(low=-(-self.low // repeats), high=self.high // repeats)
    constant: either
  shape: {value: target, constant: either}

rules:
  indices_have_an_axis:
    breaks: [{indices.shape: [], indices.value: 0}]
  shape_is_a_vector:
    breaks: [{shape.value: "[target, target]"}]
  updates_match:
    breaks:
      - updates.shape: replaced(updates.shape, 0, updates.shape[0] + 1)
      - updates.shape: replaced(updates.shape, -1, updates.shape[-1] + 1)
      - updates.shape: updates.shape + [2]
  index_not_negative:
    breaks: [{when: updates.size > 0, indices.value: "replaced(indices.values, -1, -1)"}]
  index_in_range:
    breaks:
      - {when: updates.size > 0, indices.value: "replaced(indices.values, 0, target[0])"}
      # The flat position is still inside the output.
      - when: updates.size > 0 and addressed > 1 and target[0] > 1
        indices.value: indices.values[:-addressed] + [0] * (addressed - 1) + [target[addressed - 1]]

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
