# ARG_MAX and ARG_MIN.
takes:
  best: Each row's extreme.

draw:
  rank: between(1, 6)
  # Kernels have a vectorized path for the last axis.
  along: pick([rank - 1, -1]) if chance(0.3) else axis_of(rank)
attrs:
  output_type: {draw: upper(I)}
inputs:
  input:
    shape: shape(rank, high=4)
    value: without_nan(data())
    quant: quantization(optional=True)
    constant: either
  axis: {value: "pick([along, [along]], weights=[3, 1])", constant: either}

rules:
  one_axis:
    breaks: [{when: rank > 1, axis.value: "[0, 1]"}]
  axis_in_range:
    breaks: [{axis.value: rank}, {axis.value: -rank - 1}]
  axis_not_empty:
    breaks: [{when: input.size > 0, input.shape: "replaced(input.shape, along, 0)"}]

let:
  last_axis: at == input.rank - 1 and input.size > 0
  rows: axis_groups(input, [at])
  tied: last_axis and any(counts_in(rows, best) > 1)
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
  extreme_is_infinite: last_axis and extent > 1 and any(abs(each(best)) == inf)
  all_negative: last_axis and extent > 1 and any(maxima(rows) < 0)
  all_positive: last_axis and extent > 1 and any(minima(rows) > 0)
  index_past_255: max(output.values + [0]) > 255
spread:
  axis: [input.rank, axis.item]
