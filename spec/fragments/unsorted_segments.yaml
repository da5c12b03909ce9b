# The UNSORTED_SEGMENT ops: ids come in any order, have any rank, and drop their slice when negative.
use: [segments]

inputs:
  num_segments: {type: int32, part: parameter}
outputs:
  output: {type: T, shape: "[num_segments.item] + input.shape[segment_ids.rank:]"}

rules:
  ids_match_leading_dims:
    holds: segment_ids.shape == input.shape[:segment_ids.rank]
  one_count:
    holds: num_segments.size == 1
  count_not_negative:
    holds: num_segments.item >= 0
  id_below_count:
    holds: num_segments.item < 0 or max([-1] + segment_ids.values) < num_segments.item
