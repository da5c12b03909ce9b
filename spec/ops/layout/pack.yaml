op: PACK
summary: Stacks tensors of one shape along a new axis.
options: PackOptions
version: 2 if T == 'int8' else 3 if T == 'int16' else 4 if T == 'uint32' else 1
moves: true
types:
  - T: [float32, uint8, int8, int16, int32, uint32, int64]

inputs:
  values: {type: T, variadic: true}
outputs:
  output:
    type: T
    shape: values[0].shape[:at] + [len(values)] + values[0].shape[at:]
attrs:
  values_count: {}
  axis: {default: 0, role: axis}

let:
  at: from_start(axis, values[0].rank + 1)
rules:
  count_matches:
    holds: values_count == len(values)
  axis_in_range:
    holds: is_axis(axis, values[0].rank + 1)
  same_shape:
    holds: all(x.shape == values[0].shape for x in values)

ordinary:
  types: {T: [float32, uint8, int8, int16, int32, uint32, int64, quint8, qint8, qint16]}

examples:
  rows:
    attrs: {values_count: 3}
    inputs: {values: [[1, 2], [3, 4], [5, 6]]}
    outputs: [[[1, 2], [3, 4], [5, 6]]]
  columns:
    attrs: {values_count: 3, axis: -1}
    inputs: {values: [[1, 2], [3, 4], [5, 6]]}
    outputs: [[[1, 3, 5], [2, 4, 6]]]
  scalars:
    types: {T: int32}
    attrs: {values_count: 2}
    inputs: {values: [7, 2**24 + 1]}
    outputs: [[7, 2**24 + 1]]
