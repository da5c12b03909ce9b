# An op that combines the slices of `input` that share a segment id. `parts` holds the elements behind each output.
takes:
  id_dims: The shape of segment_ids.
  drawn_ids: The values of segment_ids.

draw:
  slice_rank: pick([1, 0, 2, 3, 4], weights=[4, 3, 3, 1, 1])
  slice_dims: shape(slice_rank, high=4 if slice_rank < 3 else 2)
  drawn_depth: depth
inputs:
  input: {shape: id_dims + slice_dims}
  segment_ids: {shape: id_dims, value: drawn_ids, constant: either}

cover:
  scalar_slices: input.rank == segment_ids.rank and depth > 1
  slices_of_several_axes: input.rank > segment_ids.rank + 1 and depth > 1 and len(sizes) > 1
  unequal_segments: len(set(sizes)) > 1
  one_segment: len(sizes) == 1 and depth > 1
  one_slice_per_segment: len(sizes) > 1 and depth == 1
  long_segment: depth > 16
  id_past_255: max([0] + segment_ids.values) > 255
  no_slices: segment_ids.size == 0
