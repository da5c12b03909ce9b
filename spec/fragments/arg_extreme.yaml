# ARG_MAX and ARG_MIN. The op says with `best` what each row's extreme is.
version: 3 if T == 'bool' else 2 if T == 'int8' else 1
types:
  - {T: [float32, uint8, int8, int32, bool], A: [int32, int64], I: [int32, int64]}

draw:
  rank: between(1, 6)
  # Kernels have a vectorized path for the last axis.
  along: pick([rank - 1, -1]) if chance(0.3) else axis_of(rank)
attrs:
  output_type: {enum: TensorType, draw: upper(I)}
inputs:
  input:
    type: T
    shape: shape(rank, high=4)
    value: without_nan(data())
    quant: quantization(optional=True)
    constant: either
  axis: {type: A, value: "pick([along, [along]], weights=[3, 1])", role: axis, constant: either}
outputs:
  output: {type: I, shape: "input.shape[:at] + input.shape[at + 1:]"}

let:
  at: from_start(axis.item, input.rank)
  extent: input.shape[at]
  last_axis: at == input.rank - 1 and input.size > 0
  tied: last_axis and any(row.count(value) > 1 for row, value in zip(input.rows, best))

rules:
  one_axis:
    holds: axis.size == 1
    breaks: [{when: rank > 1, axis.value: "[0, 1]"}]
  axis_in_range:
    holds: is_axis(axis.item, input.rank)
    breaks: [{axis.value: rank}, {axis.value: -rank - 1}]
  axis_not_empty:
    holds: extent > 0 or 0 in input.shape[:at] + input.shape[at + 1:]
    breaks: [{when: input.size > 0, input.shape: "replaced(input.shape, along, 0)"}]
undefined:
  has_nan:
    when: input.has_nan
    why: A NaN may win, lose or hide what follows it. TFLite's own kernels give ARG_MIN of [5, 3, NaN, 1, 8] as 1.
  empty_axis_of_nothing:
    when: extent == 0
    why: No index is asked of the empty axis, so either answer is defensible. TFLite refuses.

cover:
  negative_axis: axis.item < -1
  last_axis_as_minus_one: axis.item == -1 and input.rank > 1
  middle_axis: 0 < at < input.rank - 1 and extent > 1
  axis_of_length_one: extent == 1
  axis_as_vector: axis.rank == 1
  scalar_output: output.rank == 0
  tie_in_a_short_row: tied and extent < 16
  tie_in_a_long_row: tied and extent > 32
  extreme_is_last: extent > 4 and extent - 1 in output.values
  extreme_is_infinite: last_axis and extent > 1 and any(isinf(value) for value in best)
  all_negative: last_axis and extent > 1 and any(max(row) < 0 for row in input.rows)
  all_positive: last_axis and extent > 1 and any(min(row) > 0 for row in input.rows)
  index_past_255: max(output.values + [0]) > 255
spread:
  axis: [input.rank, axis.item]

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_ARGMAX and ARGMIN, which give the shape [1] where TFLite gives a scalar.
    types: [{T: [float32, uint8, int8, int32], A: [int32], I: [int32]}]
    takes: input.rank > 1
