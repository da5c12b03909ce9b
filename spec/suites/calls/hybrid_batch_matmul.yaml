ops: [BATCH_MATMUL]
extends: hybrid_batch_matmul
use: [repeated]
draw:
  first_shape: x.shape
  axes_by_role: "{'batch': [0], 'height': [1]}"
  changes_at: "{turn: {'x': shape_at[turn]} for turn in turns}"
suites:
  hybrid_calls:
    why: The rows' codes, scales and zero points are scratch that follows their count. The weights' sums outlive a call.
    strength: 1
    only: {story: [data, all], batches: [shared weights], adj_x: [false], rows: [5], columns: [17], depth: [33]}
