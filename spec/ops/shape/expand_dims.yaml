op: EXPAND_DIMS
summary: Inserts an axis of length 1.
use: [moves, any_type]
options: ExpandDimsOptions
types:
  - T: [float32, float16, bfloat16, float64, int4, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool,
        complex64, complex128, string]
    I: [int32, int64]

draw:
  place: axis_of(input.rank + 1)
inputs:
  input: {type: T, shape: "shape(between(0, 5))", quant: quantization(optional=True), constant: either}
  axis: {type: I, value: "pick([place, [place]], weights=[3, 1])", role: axis, constant: either}
outputs:
  output: {type: T, shape: "input.shape[:at] + [1] + input.shape[at:]", quant: input.quant}

let:
  at: from_start(axis.item, input.rank + 1)

rules:
  one_axis:
    holds: axis.size == 1
    breaks: [{axis.value: "[0, 0]"}]
  axis_in_range:
    holds: is_axis(axis.item, input.rank + 1)
    breaks: [{axis.value: input.rank + 1}, {axis.value: -input.rank - 2}]

cover:
  from_scalar: input.rank == 0
  appended: axis.item == input.rank > 0
  appended_as_minus_one: axis.item == -1 and input.rank > 0
  prepended_by_negative_name: axis.item == -input.rank - 1 < -1
  middle_by_negative_name: axis.item < 0 < at < input.rank
  axis_as_vector: axis.rank == 1
spread:
  axis: [input.rank, axis.item]

examples:
  last:
    inputs: {input: [1, 2], axis: -1}
    outputs: [[[1], [2]]]
  first:
    inputs: {input: [1, 2], axis: -2}
    outputs: [[[1, 2]]]
  past_the_end:
    inputs: {input: [1, 2], axis: 2}
    breaks: axis_in_range
    control: last
