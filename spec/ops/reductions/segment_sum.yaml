op: SEGMENT_SUM
summary: Adds up runs of slices along the first axis that share a segment id.
use: [segments, sums_parts]
options: SegmentSumOptions

outputs:
  output: {type: T, shape: "[max([-1] + segment_ids.values) + 1] + input.shape[1:]"}

rules:
  ids_are_a_vector:
    holds: segment_ids.rank == 1
  one_id_per_slice:
    holds: input.shape[:1] == [segment_ids.size]
  ids_not_negative:
    holds: min([0] + segment_ids.values) == 0
  ids_sorted:
    holds: segment_ids.values == sorted(segment_ids.values)
undefined:
  skipped_id:
    kind: past_limit
    when: max([-1] + segment_ids.values) >= segment_ids.distinct
    why: TFLite refuses ids that skip a number. Zeros for the empty segment are as right.

examples:
  rows:
    inputs: {input: [[1, 2], [10, 20], [5, 6]], segment_ids: [0, 0, 1]}
    outputs: [[[11, 22], [5, 6]]]
  falling_ids:
    inputs: {input: [[1, 2], [10, 20], [5, 6]], segment_ids: [0, 1, 0]}
    breaks: ids_sorted
    control: rows
