op: PACK
summary: Stacks tensors of one shape along a new axis.
use: [moves]
options: PackOptions
version: 2 if T == 'int8' else 3 if T == 'int16' else 4 if T == 'uint32' else 1
types:
  - T: [float32, uint8, int8, int16, int32, uint32, int64]

draw:
  rank: between(0, 5)
  frame: shape(rank, high=4 if values_count < 6 else 2)
  common: quantization(optional=True)
attrs:
  values_count: {draw: "pick([2, 3, 1, 4, 5, 8, 17], weights=[10, 6, 2, 2, 2, 1, 1])"}
  axis: {default: 0, role: axis, draw: axis_of(rank + 1)}
inputs:
  values: {count: values_count, type: T, shape: frame, quant: common, constant: either}
outputs:
  output:
    type: T
    shape: values[0].shape[:at] + [len(values)] + values[0].shape[at:]
    quant: values[0].quant

let:
  at: from_start(axis, values[0].rank + 1)

rules:
  count_matches:
    holds: values_count == len(values)
    breaks: [{values_count: values_count + 1}, {when: values_count > 1, values_count: values_count - 1}]
  axis_in_range:
    holds: is_axis(axis, values[0].rank + 1)
    breaks: [{axis: rank + 1}, {axis: -rank - 2}]
  same_shape:
    holds: all(x.shape == values[0].shape for x in values)
    breaks:
      - {when: values_count > 1, values.shape: "replaced(frame, -1, frame[-1] + 1)"}
      - {when: values_count > 1, values.shape: "frame[::-1]"}
      - {when: values_count > 1, values.shape: "frame + [1]"}

cover:
  negative_axis: axis < -1
  new_axis_last: at == values[0].rank and values[0].size > 1 and values_count > 1
  middle_axis: prod(output.shape[:at]) > 1 and prod(output.shape[at + 1:]) > 1 and values_count > 1
  scalars: values[0].rank == 0 and values_count > 1
  one_input: values_count == 1
  more_than_sixteen_inputs: values_count > 16
  constant_among_inputs: any(x.constant for x in values)
spread:
  axis: [output.rank, axis]
  interleaving: >
    [values_count, output.bits] if at == values[0].rank and values[0].size > 1 and values_count < 5 else None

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
