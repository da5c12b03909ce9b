op: UNSORTED_SEGMENT_MAX
summary: Takes the greatest of the slices that share a segment id, starting from the lowest finite value.
use: [unsorted_segments, picks_from_parts]
options: UnsortedSegmentMaxOptions

let:
  sign: 1

examples:
  rows:
    inputs: {input: [[1, -2], [5, 6], [3, -4]], segment_ids: [1, 0, 1], num_segments: 2}
    outputs: [[[5, 6], [3, -2]]]
  dropped_slice_and_empty_segment:
    types: {T: int32}
    inputs: {input: [[2, 3], [4, 5]], segment_ids: [[0, -1], [2, 0]], num_segments: 3}
    outputs: [[5, -2**31, 4]]
  only_infinities:
    why: TensorFlow's op gives the starting value here too.
    inputs: {input: [-inf, -inf, 2], segment_ids: [0, 1, 1], num_segments: 2}
    outputs: [[-(2 - 2**-23) * 2**127, 2]]
  id_past_the_count:
    inputs: {input: [[1, -2], [5, 6], [3, -4]], segment_ids: [1, 0, 2], num_segments: 2}
    breaks: id_below_count
    control: rows
