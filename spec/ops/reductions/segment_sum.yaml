op: SEGMENT_SUM
summary: Adds up runs of slices along the first axis that share a segment id.
use: [segments, sums_parts]
options: SegmentSumOptions

draw:
  id_dims: shape(1, high=9)
  drawn_ids: run_ids(id_dims[0], pick([0.4, 0.1, 0.9, 0, 1], weights=[4, 2, 2, 1, 1]))
outputs:
  output: {type: T, shape: "[max([-1] + segment_ids.values) + 1] + input.shape[1:]"}

rules:
  ids_are_a_vector:
    holds: segment_ids.rank == 1
    breaks: [{segment_ids.shape: "segment_ids.shape + [1]"}]
  one_id_per_slice:
    holds: input.shape[:1] == [segment_ids.size]
    breaks:
      - input.shape: replaced(input.shape, 0, input.shape[0] + 1)
      - {when: "input.shape[0] > 1", input.shape: "replaced(input.shape, 0, input.shape[0] - 1)"}
  ids_not_negative:
    holds: min([0] + segment_ids.values) == 0
    breaks: [{when: segment_ids.size > 1, segment_ids.value: "replaced(segment_ids.values, 0, -1)"}]
  ids_sorted:
    holds: segment_ids.values == sorted(segment_ids.values)
    breaks: [{when: "segment_ids.size > 2 and segment_ids.values[-2] > 0", segment_ids.value: "replaced(segment_ids.values, -1, 0)"}]
undefined:
  skipped_id:
    when: max([-1] + segment_ids.values) >= segment_ids.distinct
    why: TFLite refuses ids that skip a number. Zeros for the empty segment are as right.

aims:
  many_segments: {id_dims: [300], drawn_ids: "run_ids(300, 0.95)", slice_dims: []}

examples:
  rows:
    inputs: {input: [[1, 2], [10, 20], [5, 6]], segment_ids: [0, 0, 1]}
    outputs: [[[11, 22], [5, 6]]]
  falling_ids:
    inputs: {input: [[1, 2], [10, 20], [5, 6]], segment_ids: [0, 1, 0]}
    breaks: ids_sorted
    control: rows
