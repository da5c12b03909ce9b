op: CUMSUM
summary: Running sums along one axis, from either end, with or without each element itself.
use: [sums_parts]
options: CumsumOptions
types:
  - T: [float32, int32, int64]

inputs:
  input: {type: T}
  axis: {type: int32, part: parameter, role: axis}
outputs:
  output: {type: T, shape: input.shape}
attrs:
  exclusive: {default: false}
  reverse: {default: false}

let:
  at: from_start(axis.item, input.rank)
  depth: input.shape[at]
  parts: axis_groups(input, [at])
rules:
  one_axis:
    holds: axis.size == 1
  axis_in_range:
    holds: is_axis(axis.item, input.rank)

ordinary:
  holds:
    scalar_axis: axis.rank == 0

examples:
  rows:
    inputs: {input: [[1, 2, 3], [10, 20, 30]], axis: 1}
    outputs: [[[1, 3, 6], [10, 30, 60]]]
  exclusive_and_reverse:
    attrs: {exclusive: true, reverse: true}
    inputs: {input: [1, 2, 4], axis: 0}
    outputs: [[6, 4, 0]]
  exclusive_before_a_huge_element:
    why: Subtracting each element from its inclusive sum loses the 1.
    attrs: {exclusive: true}
    inputs: {input: [1, 2.0**30], axis: 0}
    outputs: [[0, 1]]
  axis_past_the_rank:
    inputs: {input: [[1, 2, 3], [10, 20, 30]], axis: 2}
    breaks: axis_in_range
    control: rows
