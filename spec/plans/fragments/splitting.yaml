# What SPLIT and SPLIT_V share.
use: [moves]
depth: 2

draw:
  rank: between(1, 6)
  along: between(0, rank - 1)
  # The dims before and after the axis are drawn apart, so that sweeps stretch each.
  around: "[shape(along, high=3), shape(rank - 1 - along, high=4)]"
  named_axis: pick([along, along - rank])
attrs:
  num_splits: {draw: "pick([2, 1, 3, 4, 5, 7, 8, 9, 16, 17], weights=[8, 2, 6, 4, 2, 1, 1, 1, 1, 1])"}

rules:
  axis_in_range:
    breaks: [{axis.value: input.rank}, {axis.value: -input.rank - 1}]

cover:
  negative_axis: axis.item < -1
  last_axis_as_minus_one: axis.item == -1 and input.rank > 1
  first_axis: at == 0 and input.rank > 1
  middle_axis: prod(input.shape[:at]) > 1 and prod(input.shape[at + 1:]) > 1
  axis_as_a_vector: axis.rank == 1
  one_output: num_splits == 1
  more_than_4_outputs: num_splits > 4
  sixteen_outputs: num_splits >= 16
  empty_input: input.size == 0
spread:
  axis: [input.rank, axis.item]
  outputs: [num_splits, at == input.rank - 1, input.bits]
aims:
  outputs_past_6_bits: {T: int8, rank: 1, num_splits: 65}
