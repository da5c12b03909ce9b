# The UNSORTED_SEGMENT ops: ids come in any order, have any rank, and drop their slice when negative.
use: [segments]

draw:
  id_dims: shape(id_rank, high=8 if id_rank == 1 else 3)
  id_rank: pick([1, 2, 3, 0], weights=[8, 3, 1, 1])
  count: pick([between(1, 4), between(5, 12), 0], weights=[12, 3, 1]) if prod(slice_dims) < 30 else between(1, 2)
  drawn_ids: scattered_ids(prod(id_dims), count, dropped=pick([0, 0.25], weights=[2, 1]))
inputs:
  num_segments: {value: "[count] if chance(0.3) else count", constant: either}

rules:
  ids_match_leading_dims:
    breaks:
      - {when: segment_ids.rank > 0, input.shape: "replaced(input.shape, 0, input.shape[0] + 1)"}
      - {when: segment_ids.rank > 1, input.shape: "segment_ids.shape[:-1]"}
  one_count:
    breaks: [{num_segments.value: [num_segments.item, num_segments.item]}]
  count_not_negative:
    breaks: [{when: segment_ids.rank == 1, num_segments.value: -1, segment_ids.value: "[-2] * segment_ids.size"}]
  id_below_count:
    breaks:
      - {when: segment_ids.size > 0, segment_ids.value: "replaced(segment_ids.values, -1, num_segments.item)"}
      - {when: segment_ids.size > 0, segment_ids.value: "replaced(segment_ids.values, 0, num_segments.item + 2)"}

cover:
  segment_in_several_runs: >
    segment_ids.size < 64 and any(s >= 0 and s != segment_ids.values[p + 1] and s in segment_ids.values[p + 1:]
                                  for p, s in enumerate(segment_ids.values[:-1]))
  dropped_slice: -1 in segment_ids.values and depth > 0
  id_below_minus_one: min([0] + segment_ids.values) < -1 and depth > 0
  all_slices_dropped: input.size > 0 and depth == 0 and output.size > 0
  empty_segment_between: max([0] + segment_ids.values) >= len(sizes) > 0
  empty_last_segment: 0 <= max([-1] + segment_ids.values) < num_segments.item - 1
  no_segments: num_segments.item == 0
  scalar_id: segment_ids.rank == 0
  matrix_of_ids: segment_ids.rank > 1 and depth > 1
  count_in_a_vector: num_segments.rank == 1
aims:
  many_segments: {count: 300, id_dims: [12], slice_dims: []}
  many_segments_of_pairs: {count: 300, id_dims: [12], slice_dims: [2]}
