use: [moves_any_width]

draw:
  any_rank: pick([1, 2, 3, 4, 5, 6, 0], weights=[3, 5, 4, 4, 2, 2, 1])
  main_axis: between(0, rank - 1)
  others: "[pick([1, 2, 3], weights=[2 * rank, 3, 1]) for at in range(rank)]"
inputs:
  input: {shape: "shape(rank, high=4 if rank < 3 else 3 if rank < 4 else 2)", quant: quantization(optional=True)}
  multiples: {value: "replaced(others, main_axis, dim(1, 3)) if rank else []", constant: either}

rules:
  a_multiple_for_each_axis:
    breaks: [{multiples.value: "multiples.values + [1]"}, {when: rank > 1, multiples.value: "multiples.values[1:]"}]
  multiple_not_negative:
    breaks:
      - multiples.value: replaced(multiples.values, -1, -1)
      - multiples.value: replaced(multiples.values, 0, -2)

let:
  tiled_axes: "[at for at, times in enumerate(multiples.values) if times > 1]"
cover:
  scalar: input.rank == 0
  no_repeats: input.size > 1 and set(multiples.values) == {1}
  multiple_of_zero: 0 in multiples.values and input.size > 0
  unit_axis_repeated: input.size > 1 and any(extent == 1 < times for extent, times in pairs)
  two_long_axes_repeated: len([at for at in tiled_axes if input.shape[at] > 1]) > 1
  only_middle_axis: len(tiled_axes) == 1 and 0 < tiled_axes[0] < input.rank - 1
  multiple_past_255: any(times > 255 for times in multiples.values)
  strings_on_two_axes: T == 'string' and len(tiled_axes) > 1
spread:
  axes: "[input.rank, tiled_axes] if input.rank < 5 else None"
