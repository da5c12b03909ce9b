op: SPLIT
summary: Cuts a tensor along one axis into equal parts.
use: [splitting]
options: SplitOptions
version: 4 if T == 'int16' else 3 if T == 'int32' else 2 if T == 'int8' else 1
types:
  - T: [float32, uint8, int8, int16, int32, int64]

inputs:
  axis: {type: int32, part: parameter, role: axis}
  input: {type: T}
outputs:
  output: {type: T, count: num_splits, shape: "replaced(input.shape, at, extent // num_splits)", quantized_as: input}

rules:
  parts_are_equal:
    holds: extent % num_splits == 0

ordinary:
  types: {T: [float32, uint8, int8, int16, int32, quint8, qint8, qint16]}
  holds:
    one_axis: axis.rank == 0 or axis.shape == [1]

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_SPLIT, which also takes float16.
    types: [{T: [float32, float16, uint8, int8, int32]}]

examples:
  columns:
    attrs: {num_splits: 2}
    inputs: {axis: -1, input: [[1, 2, 3, 4], [5, 6, 7, 8]]}
    outputs: [[[1, 2], [5, 6]], [[3, 4], [7, 8]]]
  halves:
    dialect: nnapi
    types: {T: float16}
    attrs: {num_splits: 2}
    inputs: {axis: 0, input: [1.5, 65504]}
    outputs: [[1.5], [65504]]
  uneven:
    attrs: {num_splits: 2}
    inputs: {axis: -1, input: [[1, 2, 3], [5, 6, 7]]}
    breaks: parts_are_equal
    control: columns
