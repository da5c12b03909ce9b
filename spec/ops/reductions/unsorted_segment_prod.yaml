op: UNSORTED_SEGMENT_PROD
summary: Multiplies the slices that share a segment id; an empty segment gives 1.
use: [unsorted_segments, multiplies_parts]
options: UnsortedSegmentProdOptions

examples:
  rows:
    inputs: {input: [[1, -2], [5, 6], [3, -4]], segment_ids: [1, 0, 1], num_segments: 2}
    outputs: [[[5, 6], [3, 8]]]
  dropped_slice_and_empty_segment:
    types: {T: int32}
    inputs: {input: [[2, 3], [4, 5]], segment_ids: [[0, -1], [2, 0]], num_segments: 3}
    outputs: [[10, 1, 4]]
  id_past_the_count:
    inputs: {input: [[1, -2], [5, 6], [3, -4]], segment_ids: [1, 0, 2], num_segments: 2}
    breaks: id_below_count
    control: rows
