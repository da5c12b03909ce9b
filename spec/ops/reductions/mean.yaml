op: MEAN
summary: Averages the elements along a set of axes; a mean of plain integers is rounded towards zero.
use: [reducer_scaled_sum]
version: 3 if T == 'int16' else 2 if T == 'int8' else 1

let:
  zero_point_in_output_steps: input.zero_point * input.scale / output.scale
undefined:
  sum_overflows:
    when: T in ['float32', 'int64'] and sum_can_overflow(parts, input)
  integer_mean_of_nothing:
    kind: ambiguous
    when: reduces_nothing and not input.is_float
    why: It is 0 / 0, and integers have no NaN.

ordinary:
  types: {T: [float32, int32, int64, qint8, quint8, qint16]}

tolerance:
  why: >
    One rounding per float term and two for the division. Codes add up exactly and are requantized once. TFLite's global
    pooling of 8 bits rounds the zero point's share apart, which shifts every output alike, so it has a bias check only
    where that share is nearly whole.
  float: {terms: depth + 2, divisor: depth}
  quantized:
    steps: 1
    bias: 0.4
    bias_when: >
      not (input.rank == 4 and axes == [1, 2] and keep_dims)
      or abs(zero_point_in_output_steps - round(zero_point_in_output_steps)) < 0.2

examples:
  rows:
    inputs: {input: [[1, 2, 6], [10, 20, 60]], axis: [1]}
    outputs: [[3, 30]]
  repeated_axis_counts_once:
    inputs: {input: [[1, 2], [3, 6]], axis: [0, 0, -2]}
    outputs: [[2, 4]]
  towards_zero:
    types: {T: int32}
    inputs: {input: [[3, 4], [-3, -4]], axis: -1}
    outputs: [[3, -3]]
  sum_past_32_bits:
    types: {T: int32}
    inputs: {input: [2**31 - 1, 2**31 - 3], axis: [0]}
    outputs: [2**31 - 2]
  global_pooling:
    types: {T: int8}
    attrs: {keep_dims: true}
    quant: {input: "quant(0.5, -10)", output: "quant(0.25, 3)"}
    inputs: {input: [[[[-10, 0], [-8, 2]], [[-6, 4], [-4, 6]]]], axis: [1, 2]}
    outputs: [[[[[9, 29]]]]]
  far_past_the_output_range:
    types: {T: int16}
    quant: {input: quant(1), output: quant(2**-17)}
    inputs: {input: [30000, 30000], axis: [0]}
    outputs: [32767]
  axis_past_the_rank:
    inputs: {input: [[1, 2, 6], [10, 20, 60]], axis: [2]}
    breaks: axis_in_range
    control: rows
