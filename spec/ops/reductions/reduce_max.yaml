op: REDUCE_MAX
summary: Takes the greatest element along a set of axes.
use: [reducer_extreme]

let:
  sign: 1

ordinary:
  types: {T: [float32, int32, int64, qint8, quint8, qint16]}

examples:
  rows:
    inputs: {input: [[1, 5, 3], [-7, -2, -4]], axis: [1]}
    outputs: [[5, -2]]
  outer_and_inner_axes:
    attrs: {keep_dims: true}
    inputs: {input: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]], axis: [-1, 0]}
    outputs: [[[[6], [8]]]]
  neighbours_past_53_bits:
    types: {T: int64}
    inputs: {input: [2**53 + 2, 2**53 + 3, 2**53 + 1], axis: 0}
    outputs: [2**53 + 3]
  only_infinities:
    inputs: {input: [[-inf, -inf], [-inf, 2]], axis: [1]}
    outputs: [[-inf, 2]]
  axis_past_the_rank:
    inputs: {input: [[1, 5, 3], [-7, -2, -4]], axis: [2]}
    breaks: axis_in_range
    control: rows
