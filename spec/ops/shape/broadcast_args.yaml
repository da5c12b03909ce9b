op: BROADCAST_ARGS
summary: Gives the shape that two shapes broadcast to.
types: [{T: [int32, int64]}]

inputs:
  first: {type: T}
  second: {type: T}
outputs:
  output: {type: T, part: index, shape: ["max(first.size, second.size)"]}

rules:
  shapes_are_vectors:
    holds: first.rank == 1 and second.rank == 1
  shapes_broadcast:
    role: broadcast
    holds: broadcastable(first.values, second.values)
unchecked:
  dims_not_negative:
    holds: min(first.values + second.values + [0]) >= 0
    why: TFLite treats a negative dim like any other length.

ordinary:
  holds:
    vector_operands: first.rank == second.rank == 1

examples:
  both_stretch:
    inputs: {first: [4, 1, 3], second: [2, 1]}
    outputs: [[4, 2, 3]]
  zero_against_one:
    inputs: {first: [0, 1], second: [1, 0]}
    outputs: [[0, 0]]
  past_32_bits:
    types: {T: int64}
    inputs: {first: [2**32 + 5], second: [1]}
    outputs: [[2**32 + 5]]
  mismatch:
    inputs: {first: [4, 1, 3], second: [2, 2]}
    breaks: shapes_broadcast
    control: both_stretch
