ops: [SEGMENT_SUM, UNSORTED_SEGMENT_SUM, UNSORTED_SEGMENT_PROD, UNSORTED_SEGMENT_MAX, UNSORTED_SEGMENT_MIN]
use: [repeated_briefly]
draw:
  least_shape: [3, 1]
  # Every unsorted segment has a member, since TFLite marks an empty one by the type's limit.
  ids_at: >
    {turn: sorted([between(0, 3) for _ in range(shape[0])]) if op == 'SEGMENT_SUM'
     else shuffled([at % 3 for at in range(shape[0])])
     for turn, shape in zip(['start'] + turns, [[rows]] + [shape_at[turn] for turn in turns])}
  changes_at: "{turn: {'input': shape_at[turn], 'segment_ids': ids_at[turn]} for turn in turns}"
inputs:
  input: {shape: [rows, columns], fill: activations(span=2)}
  segment_ids: {value: "ids_at['start']"}
  num_segments: {value: 3}
suites:
  calls:
    why: Rows are folded into the output, which each call must reset. SEGMENT_SUM's shape follows the ids' values.
