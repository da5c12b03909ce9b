# Floats drawn for a given shape. A block of the generator gives four.
use: [seeded]
types: [{}]

inputs:
  dims: {type: int32, part: parameter}
outputs:
  output: {type: float32, shape: dims.values}
random:
  blocks: (prod(dims.values) + 3) // 4

rules:
  dims_are_a_vector:
    holds: dims.rank == 1
unchecked:
  dims_not_negative:
    holds: min(dims.values + [0]) >= 0
    why: TFLite drops the error for a shape that is fed at run time, and goes on with the old one.
