use: [segments, sums_parts]

draw:
  id_dims: shape(1, high=9)
  drawn_ids: run_ids(id_dims[0], pick([0.4, 0.1, 0.9, 0, 1], weights=[4, 2, 2, 1, 1]))

rules:
  ids_are_a_vector:
    breaks: [{segment_ids.shape: "segment_ids.shape + [1]"}]
  one_id_per_slice:
    breaks:
      - input.shape: replaced(input.shape, 0, input.shape[0] + 1)
      - {when: "input.shape[0] > 1", input.shape: "replaced(input.shape, 0, input.shape[0] - 1)"}
  ids_not_negative:
    breaks: [{when: segment_ids.size > 1, segment_ids.value: "replaced(segment_ids.values, 0, -1)"}]
  ids_sorted:
    breaks: [{when: "segment_ids.size > 2 and segment_ids.values[-2] > 0", segment_ids.value: "replaced(segment_ids.values, -1, 0)"}]

aims:
  many_segments: {id_dims: [300], drawn_ids: "run_ids(300, 0.95)", slice_dims: []}
