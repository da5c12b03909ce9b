op: ARG_MIN
summary: Gives the index of the smallest element along an axis, the first where several are equal.
use: [arg_extreme]
options: ArgMinOptions

ordinary:
  types: {T: [float32, uint8, int8, int32, bool, quint8, qint8]}

examples:
  first_of_a_tie:
    attrs: {output_type: INT32}
    inputs: {input: [[7, 1, 1], [3, 2, 5]], axis: -1}
    outputs: [[1, 1]]
  down_columns:
    attrs: {output_type: INT32}
    inputs: {input: [[1, 7, 2], [3, 4, 2]], axis: 0}
    outputs: [[0, 1, 0]]
  above_every_finite_value:
    attrs: {output_type: INT32}
    inputs: {input: [[inf, inf], [inf, 3.4028234663852886e+38]], axis: 1}
    outputs: [[0, 1]]
  zeros_are_equal:
    attrs: {output_type: INT32}
    inputs: {input: [0.0, -0.0], axis: 0}
    outputs: [0]
  past_24_bits:
    types: {T: int32}
    attrs: {output_type: INT32}
    inputs: {input: [2**24 + 1, 2**24], axis: 0}
    outputs: [1]
  axis_past_the_end:
    attrs: {output_type: INT32}
    inputs: {input: [[1, 7, 2], [3, 4, 2]], axis: 2}
    breaks: axis_in_range
    control: down_columns
