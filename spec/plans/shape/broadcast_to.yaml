use: [moves]

draw:
  target: shape(between(0, 6), high=4) if chance(0.9) else shape(between(7, 8), high=2)
inputs:
  input: {shape: thinned(target), quant: quantization(optional=True), constant: either}
  shape: {value: target, constant: either}

rules:
  shape_is_a_vector:
    breaks: [{shape.value: "[[1] + target, [1] + target]"}]
  rank_not_lowered:
    breaks: [{when: input.rank > 0, shape.value: "input.shape[1:]"}]
  dims_not_negative:
    breaks: [{when: 0 not in target, shape.value: "[-2] + target"}]
  only_ones_stretch:
    breaks:
      - {when: "input.rank > 0 and input.shape[-1] > 1", shape.value: "replaced(target, -1, pick([2 * target[-1], 1, target[-1] + 1]))"}

let:
  repeats: "[own != dim for own, dim in columns[::-1] if dim != 1]"
cover:
  from_scalar: input.rank == 0 and output.size > 1
  to_scalar: output.rank == 0
  unchanged: input.shape == output.shape and input.size > 1
  new_leading_axes: input.size > 1 and prod(output.shape[:output.rank - input.rank]) > 1
  last_axis_repeats: input.size > 1 and input.shape[-1] == 1 < output.shape[-1]
  middle_axis_repeats: any(repeats[at:at + 3] == [False, True, False] for at in range(len(repeats)))
  repeats_around_a_kept_axis: any(repeats[at:at + 3] == [True, False, True] for at in range(len(repeats)))
  one_to_zero: input.size > 0 and output.size == 0
  past_six_dims: output.rank > 6
spread:
  ranks: [input.rank, output.rank]
