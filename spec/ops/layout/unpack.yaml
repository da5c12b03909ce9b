op: UNPACK
summary: Cuts a tensor into its slices along one axis, which the outputs lose.
options: UnpackOptions
version: >
  2 if T in ['int8', 'uint8'] else 3 if T == 'bool' else 4 if T == 'int16'
  else 5 if T in ['float16', 'bfloat16'] else 1
moves: true
types:
  - T: [float32, float16, bfloat16, uint8, int8, int16, int32, bool]

inputs:
  input: {type: T}
outputs:
  output: {count: num, type: T, shape: "input.shape[:at] + input.shape[at + 1:]", quantized_as: input}
attrs:
  num: {}
  axis: {default: 0, role: axis}

let:
  at: from_start(axis, input.rank)
rules:
  axis_in_range:
    holds: is_axis(axis, input.rank)
  an_output_for_each_slice:
    holds: num == input.shape[at]
undefined:
  empty_input:
    kind: past_limit
    when: input.size == 0
    why: TFLite refuses an empty input; a backend that gives empty outputs is not wrong.

ordinary:
  types: {T: [float32, float16, bfloat16, uint8, int8, int16, int32, bool, quint8, qint8, qint16]}

examples:
  rows:
    attrs: {num: 2}
    inputs: {input: [[1, 2, 3], [4, 5, 6]]}
    outputs: [[1, 2, 3], [4, 5, 6]]
  columns:
    attrs: {num: 3, axis: -1}
    inputs: {input: [[1, 2, 3], [4, 5, 6]]}
    outputs: [[1, 4], [2, 5], [3, 6]]
  scalars:
    attrs: {num: 2}
    inputs: {input: [7, 8]}
    outputs: [7, 8]
