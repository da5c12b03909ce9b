# One operand, and a result of its shape in which each element depends on one of the operand's.
draw:
  rank: pick([1, 0, 2, 3, 4, 5, 6], weights=[3, 1, 3, 2, 3, 1, 1])
inputs:
  input: {type: T, shape: shape(rank)}
outputs:
  output: {type: T, shape: input.shape}
let:
  least: finite_span(input.reals)[0]
  greatest: finite_span(input.reals)[1]
cover:
  scalar: input.rank == 0
  batched: input.rank == 4 and input.shape[0] > 1
spread:
  rank: input.rank
