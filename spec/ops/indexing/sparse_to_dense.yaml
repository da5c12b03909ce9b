op: SPARSE_TO_DENSE
summary: Makes a tensor of a default value, with other values at the given coordinates.
options: SparseToDenseOptions
version: 3 if T in ['int8', 'uint8'] else 2 if T == 'int64' else 1
moves: true
data: values
types:
  - {T: [float32, int32, int64, int8, uint8], I: [int32, int64], S: [int32, int64]}

inputs:
  indices: {type: I, part: index}
  output_shape: {type: S, part: parameter}
  values: {type: T}
  default_value: {type: T}
outputs:
  output: {type: T, shape: output_shape.values, quantized_as: values}
attrs:
  validate_indices: {default: false}

let:
  points: indices.rows if indices.rank == 2 else [[index] for index in indices.values]
rules:
  operand_ranks:
    holds: indices.rank <= 2 and output_shape.rank == 1 and values.rank <= 1 and default_value.size == 1
  one_coordinate_per_axis:
    holds: (indices.shape[1] if indices.rank == 2 else 1) == output_shape.size or indices.rank > 2
  one_value_per_index:
    holds: values.rank == 0 or values.size == len(points) or indices.rank > 2
  index_not_negative:
    holds: min(indices.values + [0]) >= 0
  index_in_range:
    holds: indices.rank > 2 or coordinates_below(points, output_shape.values)
unchecked:
  dims_not_negative:
    holds: min(output_shape.values + [0]) >= 0
    why: TFLite notices a negative dim only where the size that follows from it cannot be allocated.
undefined:
  unequal_quantization:
    kind: past_limit
    when: not values.quant == default_value.quant == output.quant
    why: TFLite copies codes whatever they stand for; a backend that requantizes them is not wrong.
  repeated_index:
    kind: ambiguous
    when: most_repeats(points) > 1 and (values.rank > 0 or validate_indices)
    why: TensorFlow forbids it. TFLite does not check, and keeps the last value.
  unsorted_though_validated:
    kind: ambiguous
    when: validate_indices and points != sorted(points)
    why: With validate_indices TensorFlow refuses indices out of order. TFLite ignores the option.
  past_four_dims:
    kind: past_limit
    when: output_shape.size > 4
    why: TFLite stops at four dims; a backend that does more is not wrong.

ordinary:
  types: {T: [float32, int32, int64, int8, uint8, qint8, quint8]}
  holds:
    low_ranks: indices.rank <= 2 and output_shape.rank <= 1 and values.rank <= 1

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
