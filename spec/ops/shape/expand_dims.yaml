op: EXPAND_DIMS
summary: Inserts an axis of length 1.
use: [any_type]
options: ExpandDimsOptions
moves: true
types:
  - T: [float32, float16, bfloat16, float64, int4, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool,
        complex64, complex128, string]
    I: [int32, int64]

inputs:
  input: {type: T}
  axis: {type: I, part: parameter, role: axis}
outputs:
  output: {type: T, shape: "input.shape[:at] + [1] + input.shape[at:]", quantized_as: input}

let:
  at: from_start(axis.item, input.rank + 1)
rules:
  one_axis:
    holds: axis.size == 1
  axis_in_range:
    holds: is_axis(axis.item, input.rank + 1)

ordinary:
  types: {T: any}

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
