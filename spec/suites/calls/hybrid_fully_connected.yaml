ops: [FULLY_CONNECTED]
extends: hybrid_fully_connected
use: [repeated]
draw:
  keep_num_dims: false
  axes_by_role: "{'batch': [0]}"
suites:
  hybrid_calls:
    why: The rows' codes, scales and zero points are scratch that follows their count. The weights' sums outlive a call.
    strength: 1
    only: {story: [data, all], form: [int8, int4], rows: [3, 5], units: [8, 17], depth: [34, 67]}
    cross: [[form, story], [story, asymmetric_quantize_inputs]]
