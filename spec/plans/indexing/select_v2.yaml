use: [selects]

draw:
  shapes: broadcast_shapes(count=3, rank=6)

rules:
  shapes_broadcast:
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
