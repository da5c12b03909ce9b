use: [seeded]
patterns: [distinct]

draw:
  wanted: shape(pick([1, 0, 2, 5], weights=[3, 1, 3, 1]), high=6)
inputs:
  dims: {value: wanted, constant: either}

rules:
  dims_are_a_vector:
    breaks: [{dims.value: "[[1, 2], [2, 1]]"}]

cover:
  constant_shape_called_again: dims.constant and calls > 1 and output.size > 3
immune:
  input_via_float32: Only a dim past 2²⁴ would show it, which takes an output of 64 MiB.
