use: [moves_any_width]

draw:
  any_rank: pick([1, 2, 3, 4, 5, 6], weights=[3, 5, 4, 4, 2, 1])
  main_axis: between(0, rank - 1)
  others: "[pick([1, 2, 3], weights=[rank + 1, 3, 1]) for at in range(rank)]"
inputs:
  input:
    shape: shape(rank, high=4 if rank < 3 else 3 if rank < 5 else 2, empty=False)
    quant: quantization(optional=True)
  dilations: {value: "replaced(others, main_axis, dim(1, 4, empty=False))", constant: either}
  padding_value: {shape: "pick([[], [1]])", quant: input.quant, constant: either}

rules:
  a_dilation_for_each_axis:
    breaks:
      - {dilations.value: "dilations.values + [1]"}
      # A constant is read before it is checked, so a short one would size the output from stray memory.
      - {when: not dilations.constant and rank > 1, dilations.value: "dilations.values[1:]"}

let:
  spread_axes: "[at for at in range(input.rank) if output.shape[at] > input.shape[at]]"
cover:
  no_gaps: input.size > 1 and set(dilations.values) == {1}
  whole_rows_apart: len(spread_axes) > 0 and input.shape[-1] > 1 and dilations.values[-1] == 1
  only_within_rows: spread_axes == [input.rank - 1] and input.size > input.shape[-1]
  unequal_dilations: len(set(dilations.values[at] for at in spread_axes)) > 1
  whole_axis_between_dilated_ones: any(right - left > 1 for left, right in zip(spread_axes, spread_axes[1:]))
  unit_axis_dilated: any(extent == 1 < step for extent, step in zip(input.shape, dilations.values))
  padding_unlike_zero_point: len(spread_axes) > 0 and input.zero_point not in [0, padding_value.item]
spread:
  axes: "[input.rank, spread_axes] if input.rank < 5 else None"
