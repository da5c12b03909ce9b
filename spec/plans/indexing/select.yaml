use: [selects]

draw:
  dims: shape(between(0, 6), high=4)
  shapes: "[pick([dims, dims[:1], []], weights=[4, 4, 1]), dims, dims]"

rules:
  values_match:
    breaks: [{when: "dims and dims[-1] > 1", y.shape: "replaced(dims, -1, dims[-1] + 1)"}]
  condition_matches:
    breaks:
      - {when: "dims and min(dims) > 1", condition.shape: "[max(dims) + 1]"}
      - {when: "len(dims) > 1 and dims[-1] > 1", condition.shape: "replaced(dims, -1, dims[-1] + 1)"}

cover:
  by_row: mixed and condition.rank == 1 and x.size > condition.size
  by_row_of_a_square: mixed and condition.rank == 1 < x.rank and x.shape[0] == x.shape[-1]
spread:
  ranks: [condition.rank, x.rank]

immune:
  broadcast_aligned_left: That is how SELECT lines up a vector condition.
