use: [moves]

draw:
  rank: between(0, 5)
  frame: shape(rank, high=4 if values_count < 6 else 2)
  common: quantization(optional=True)
attrs:
  values_count: {draw: "pick([2, 3, 1, 4, 5, 8, 17], weights=[10, 6, 2, 2, 2, 1, 1])"}
  axis: {draw: axis_of(rank + 1)}
inputs:
  values: {count: values_count, shape: frame, quant: common, constant: either}
outputs:
  output:
    quant: values[0].quant

rules:
  count_matches:
    breaks: [{values_count: values_count + 1}, {when: values_count > 1, values_count: values_count - 1}]
  axis_in_range:
    breaks: [{axis: rank + 1}, {axis: -rank - 2}]
  same_shape:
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
