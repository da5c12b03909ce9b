use: [moves]

draw:
  rank: 8 if T == 'float32' and chance(0.1) else pick([1, 2, 3, 4, 5, 6], weights=[2, 3, 4, 4, 2, 2])
  dims: shape(rank)
  span: 1 if chance(0.5) else between(1, rank)
  first: between(0, rank - span)
inputs:
  input: {shape: dims, quant: quantization(optional=True)}
  axis: {value: "[pick([at, at - rank]) for at in shuffled(range(first, first + span))]", constant: either}

rules:
  axes_in_range:
    breaks: [{axis.value: "replaced(listed, -1, rank)"}, {axis.value: "replaced(listed, 0, -rank - 1)"}]
  axes_distinct:
    breaks: [{axis.value: "listed + listed[:1]"}, {axis.value: "listed + [listed[0] - rank]"}]

let:
  long_axes: "[at for at in listed if input.shape[at] > 1]"
cover:
  negative_axis: min(axis.values) < -1
  last_axis_alone: listed == long_axes == [input.rank - 1] and input.size > input.shape[-1]
  middle_axes: len(long_axes) > 0 and prod(input.shape[:min(listed)]) > 1 and prod(input.shape[max(listed) + 1:]) > 1
  several_axes: 1 < len(long_axes) and axis.size < input.rank
  every_axis: 1 < len(long_axes) and axis.size == input.rank
  axes_out_of_order: not ascending(long_axes)
  both_names_in_one_list: min(axis.values) < 0 <= max(axis.values)
  odd_length: any(input.shape[at] % 2 for at in long_axes)
  only_unit_axes: input.size > 1 and not long_axes
spread:
  axis: "[input.rank, axis.item] if axis.size == 1 and long_axes and input.rank < 7 else None"
  span: "[input.rank, min(listed), axis.size] if input.rank < 6 else None"
aims:
  empty_inner_block: {rank: 2, span: 1, first: 0, dims: ["between(2, 4)", 0]}
