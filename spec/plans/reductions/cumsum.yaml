use: [sums_parts]

draw:
  rank: between(1, 6)
  along: axis_of(rank)
  drawn_depth: input_dims[along]
  input_dims: shape(rank)
inputs:
  input: {shape: input_dims}
  axis: {value: "[along] if chance(0.2) else along", constant: either}

rules:
  one_axis:
    breaks: [{axis.value: [axis.item, axis.item]}]
  axis_in_range:
    breaks: [{axis.value: input.rank}, {axis.value: -input.rank - 1}]

cover:
  negative_axis: axis.item < -1 and depth > 1
  middle_axis: depth > 1 and prod(input.shape[:at]) > 1 and prod(input.shape[at + 1:]) > 1
  axis_in_a_vector: axis.rank == 1
  exclusive_and_reverse: exclusive and reverse and depth > 2
  reverse_along_an_outer_axis: reverse and depth > 1 and prod(input.shape[at + 1:]) > 1
  exclusive_of_one_element: exclusive and depth == 1 and input.size > 0
  exclusive_of_an_infinity: exclusive and input.has_inf
  long_line: depth > 256
spread:
  axis: [input.rank, axis.item]
