op: REDUCE_ANY
summary: Tells whether any element along a set of axes is true.
use: [reducer_logical]

examples:
  rows:
    inputs: {input: [[true, true], [true, false], [false, false]], axis: [1]}
    outputs: [[true, true, false]]
  no_elements:
    shapes: {input: [2, 0]}
    inputs: {input: [], axis: [1]}
    outputs: [[false, false]]
  count_of_256:
    why: A kernel that counts in a byte sees none.
    inputs: {input: "[True] * 256", axis: [0]}
    outputs: [true]
  axis_past_the_rank:
    inputs: {input: [[true, true], [true, false], [false, false]], axis: [2]}
    breaks: axis_in_range
    control: rows
