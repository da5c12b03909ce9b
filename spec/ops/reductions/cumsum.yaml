op: CUMSUM
summary: Running sums along one axis, from either end, with or without each element itself.
use: [sums_parts]
options: CumsumOptions
types:
  - T: [float32, int32, int64]

draw:
  rank: between(1, 6)
  along: axis_of(rank)
  drawn_depth: input_dims[along]
  input_dims: shape(rank)
attrs:
  exclusive: {default: false}
  reverse: {default: false}
inputs:
  input: {type: T, shape: input_dims}
  axis: {type: int32, value: "[along] if chance(0.2) else along", constant: either, role: axis}
outputs:
  output: {type: T, shape: input.shape}

let:
  at: from_start(axis.item, input.rank)
  depth: input.shape[at]
  parts: axis_groups(input, [at])

rules:
  one_axis:
    holds: axis.size == 1
    breaks: [{axis.value: [axis.item, axis.item]}]
  axis_in_range:
    holds: is_axis(axis.item, input.rank)
    breaks: [{axis.value: input.rank}, {axis.value: -input.rank - 1}]

cover:
  negative_axis: axis.item < -1 and depth > 1
  middle_axis: depth > 1 and prod(input.shape[:at]) > 1 and prod(input.shape[at + 1:]) > 1
  axis_in_a_vector: axis.rank == 1
  exclusive_and_reverse: exclusive and reverse and depth > 2
  reverse_along_an_outer_axis: reverse and depth > 1 and prod(input.shape[at + 1:]) > 1
  exclusive_of_one_element: exclusive and depth == 1 and input.size > 0
  exclusive_of_an_infinity: exclusive and input.has_inf
  long_line: depth > 256
spread:
  axis: [input.rank, axis.item]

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
