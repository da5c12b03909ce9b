op: SPARSE_TO_DENSE
summary: Makes a tensor of a default value, with other values at the given coordinates.
use: [moves]
options: SparseToDenseOptions
version: 3 if T in ['int8', 'uint8'] else 2 if T == 'int64' else 1
data: values
types:
  - {T: [float32, int32, int64, int8, uint8], I: [int32, int64], S: [int32, int64]}

draw:
  index_rank: pick([2, 1, 0], weights=[6, 2, 1])
  target: shape(between(1, 4) if index_rank == 2 else 1, high=6)
  count: 1 if index_rank == 0 else min(dim(high=8), prod(target))
attrs:
  validate_indices: {default: false}
inputs:
  indices:
    type: I
    shape: "[count, len(target)][:index_rank]"
    value: coordinates(target, distinct=True, ordered=validate_indices)
    constant: either
  output_shape: {type: S, value: target, constant: either}
  values:
    type: T
    shape: "[] if chance(0.25) else [count]"
    quant: quantization(optional=True)
    constant: either
  default_value: {type: T, shape: [], quant: values.quant, constant: either}
outputs:
  output: {type: T, shape: output_shape.values, quant: values.quant}

let:
  points: indices.rows if indices.rank == 2 else [[index] for index in indices.values]

rules:
  operand_ranks:
    holds: indices.rank <= 2 and output_shape.rank == 1 and values.rank <= 1 and default_value.size == 1
    breaks:
      - {when: index_rank == 2 and count > 0, indices.value: "[indices.rows, indices.rows]"}
      - default_value.shape: "[2]"
  one_coordinate_per_axis:
    holds: (indices.shape[1] if indices.rank == 2 else 1) == output_shape.size or indices.rank > 2
    breaks: [{output_shape.value: "target + [2]"}]
  one_value_per_index:
    holds: values.rank == 0 or values.size == len(points) or indices.rank > 2
    breaks: [{values.shape: "[count + 1]"}, {when: count > 2, values.shape: "[count - 1]"}]
  index_not_negative:
    holds: min(indices.values + [0]) >= 0
    breaks: [{when: count > 0, indices.value: "replaced(indices.values, 0, -1)"}]
  index_in_range:
    holds: indices.rank > 2 or coordinates_below(points, output_shape.values)
    breaks:
      - {when: count > 0, indices.value: "replaced(indices.values, -1, target[-1])"}
      - {when: count > 0 and I == 'int64', indices.value: "replaced(indices.values, -1, 2**32)"}
unchecked:
  dims_not_negative:
    holds: min(output_shape.values + [0]) >= 0
    why: TFLite notices a negative dim only where the size that follows from it cannot be allocated.
undefined:
  unequal_quantization:
    when: not values.quant == default_value.quant == output.quant
    why: TFLite copies codes whatever they stand for; a backend that requantizes them is not wrong.
  repeated_index:
    when: most_repeats(points) > 1 and (values.rank > 0 or validate_indices)
    why: TensorFlow forbids it. TFLite does not check, and keeps the last value.
  unsorted_though_validated:
    when: validate_indices and points != sorted(points)
    why: With validate_indices TensorFlow refuses indices out of order. TFLite ignores the option.
  past_four_dims:
    when: output_shape.size > 4
    why: TFLite stops at four dims; a backend that does more is not wrong.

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

examples:
  matrix:
    inputs: {indices: [[1, 0], [0, 2]], output_shape: [2, 3], values: [7, 8], default_value: -1}
    outputs: [[[-1, -1, 8], [7, -1, -1]]]
  one_value_for_all:
    inputs: {indices: [0, 3], output_shape: [4], values: 5, default_value: 1}
    outputs: [[5, 1, 1, 5]]
  zero_overwrites_the_default:
    inputs: {indices: 1, output_shape: [2], values: 0, default_value: 9}
    outputs: [[9, 0]]
  past_the_row:
    inputs: {indices: [[1, 0], [0, 3]], output_shape: [2, 3], values: [7, 8], default_value: -1}
    breaks: index_in_range
    control: matrix
