op: UNPACK
summary: Cuts a tensor into its slices along one axis, which the outputs lose.
use: [moves]
options: UnpackOptions
version: >
  2 if T in ['int8', 'uint8'] else 3 if T == 'bool' else 4 if T == 'int16'
  else 5 if T in ['float16', 'bfloat16'] else 1
types:
  - T: [float32, float16, bfloat16, uint8, int8, int16, int32, bool]

draw:
  rank: between(1, 6)
  along: between(0, rank - 1)
  frame: shape(rank - 1, high=4 if num < 6 else 2, empty=False)
attrs:
  num: {draw: "pick([2, 3, 1, 4, 5, 8, 17], weights=[10, 6, 2, 2, 2, 1, 1])"}
  axis: {default: 0, role: axis, draw: "pick([along, along - rank])"}
inputs:
  input: {type: T, shape: "frame[:along] + [num] + frame[along:]", quant: quantization(optional=True)}
outputs:
  output: {count: num, type: T, shape: "input.shape[:at] + input.shape[at + 1:]", quant: input.quant}

let:
  at: from_start(axis, input.rank)

rules:
  axis_in_range:
    holds: is_axis(axis, input.rank)
    breaks: [{axis: rank}, {axis: -rank - 1}]
  an_output_for_each_slice:
    holds: num == input.shape[at]
    breaks:
      - {input.shape: "replaced(input.shape, at, num + 1)"}
      - {input.shape: "replaced(input.shape, at, num * 2)"}
      - {when: num > 1, input.shape: "replaced(input.shape, at, num - 1)"}
undefined:
  empty_input:
    when: input.size == 0
    why: TFLite refuses an empty input; a backend that gives empty outputs is not wrong.

cover:
  negative_axis: axis < -1
  last_axis: at == input.rank - 1 and input.size > num > 1
  middle_axis: prod(input.shape[:at]) > 1 and prod(input.shape[at + 1:]) > 1 and num > 1
  scalar_outputs: input.rank == 1 and num > 1
  one_output: num == 1
  more_than_sixteen_outputs: num > 16
  other_dim_of_one: 1 in input.shape and num > 1
spread:
  axis: [input.rank, axis]
  interleaving: >
    [num, input.bits] if at == input.rank - 1 and input.size > num and num < 5 else None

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
