op: SELECT_V2
summary: Takes each element from one of two tensors, by a condition, with all three broadcast together.
use: [selects]
# The converter's rule for uint32 looks at the condition's type, so the version is always 1.
options: SelectV2Options

draw:
  shapes: broadcast_shapes(count=3, rank=6)
outputs:
  output: {shape: "broadcast(condition.shape, x.shape, y.shape)"}

rules:
  shapes_broadcast:
    holds: broadcastable(condition.shape, x.shape, y.shape)
    breaks:
      - {x.shape: "x.shape[:-1] + [2]", y.shape: "y.shape[:-1] + [3]"}
      - {condition.shape: "condition.shape[:-1] + [2]", y.shape: "y.shape[:-1] + [4]"}

cover:
  condition_widens_the_output: mixed and broadcast(x.shape, y.shape) != output.shape
  condition_is_stretched: mixed and condition.size < output.size
  condition_by_column: mixed and condition.rank == 1 < output.rank and output.shape[0] == condition.size
  scalar_x: mixed and x.rank == 0
  scalar_y: mixed and y.rank == 0
  all_three_stretched: mixed and max(condition.size, x.size, y.size) < output.size
  three_ranks: len(set([condition.rank, x.rank, y.rank])) == 3
  lone_elements_of_mixed_rank: output.size == 1 and len(set([condition.rank, x.rank, y.rank])) > 1
spread:
  rank: output.rank

examples:
  by_column:
    inputs: {condition: [true, false], x: [[1, 2], [3, 4]], y: [[5, 6], [7, 8]]}
    outputs: [[[1, 6], [3, 8]]]
  all_three_stretched:
    inputs: {condition: [[true], [false]], x: [1, 2], y: 9}
    outputs: [[[1, 2], [9, 9]]]
  mismatch:
    inputs: {condition: [true, false, true], x: [1, 2, 3], y: [4, 5]}
    breaks: shapes_broadcast
    control: by_element
