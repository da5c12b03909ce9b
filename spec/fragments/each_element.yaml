# One operand, and a result of its shape in which each element depends on one of the operand's.
inputs:
  input: {type: T}
outputs:
  output: {type: T, shape: input.shape}

let:
  least: finite_span(input.reals)[0]
  greatest: finite_span(input.reals)[1]
