# One operand, and a result of its shape in which each element depends on one of the operand's.
draw:
  rank: pick([1, 0, 2, 3, 4, 5, 6], weights=[3, 1, 3, 2, 3, 1, 1])
inputs:
  input: {shape: shape(rank)}

cover:
  scalar: input.rank == 0
  batched: input.rank == 4 and input.shape[0] > 1
spread:
  rank: input.rank
