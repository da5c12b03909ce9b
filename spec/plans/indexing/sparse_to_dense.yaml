use: [moves]

draw:
  index_rank: pick([2, 1, 0], weights=[6, 2, 1])
  target: shape(between(1, 4) if index_rank == 2 else 1, high=6)
  count: 1 if index_rank == 0 else min(dim(high=8), prod(target))
inputs:
  indices:
    shape: "[count, len(target)][:index_rank]"
    value: coordinates(target, distinct=True, ordered=validate_indices)
    constant: either
  output_shape: {value: target, constant: either}
  values: {shape: "[] if chance(0.25) else [count]", quant: quantization(optional=True), constant: either}
  default_value: {shape: [], quant: values.quant, constant: either}

rules:
  operand_ranks:
    breaks:
      - {when: index_rank == 2 and count > 0, indices.value: "[indices.rows, indices.rows]"}
      - default_value.shape: "[2]"
  one_coordinate_per_axis:
    breaks: [{output_shape.value: "target + [2]"}]
  one_value_per_index:
    breaks: [{values.shape: "[count + 1]"}, {when: count > 2, values.shape: "[count - 1]"}]
  index_not_negative:
    breaks: [{when: count > 0, indices.value: "replaced(indices.values, 0, -1)"}]
  index_in_range:
    breaks:
      - {when: count > 0, indices.value: "replaced(indices.values, -1, target[-1])"}
      - {when: count > 0 and I == 'int64', indices.value: "replaced(indices.values, -1, 2**32)"}

cover:
  scalar_index: indices.rank == 0
  vector_of_indices: indices.rank == 1 and indices.size > 1
  one_column_of_indices: indices.rank == 2 and output.rank == 1 and len(points) > 1
  four_coordinates: output.rank == 4 and len(points) > 1
  one_value_for_all: values.rank == 0 and len(points) > 1
  no_indices: points == [] and output.size > 0
  no_default_left: len(points) == output.size > 1
  unsorted_indices: points != sorted(points)
  default_is_not_zero: default_value.item != 0 and len(points) < output.size
  index_past_255: max(indices.values + [0]) > 255
spread:
  forms: [indices.rank, values.rank, output.rank]

immune:
  ignores_validate_indices: The option changes no answer, and TFLite ignores it too.
