op: BROADCAST_ARGS
summary: Gives the shape that two shapes broadcast to.
types: [{T: [int32, int64]}]
patterns: [distinct]

draw:
  pair: broadcast_shapes(rank=8)
  # No tensor has these shapes, so their dims can be as long as the type allows.
  stretch: pick([1, 257, 2**24 + 1, 2**32 + 1 if T == 'int64' else 65537], weights=[6, 1, 1, 1])
  stretched: "[[dim * stretch if 1 < dim < 100 else dim for dim in dims] for dims in pair]"
inputs:
  first: {type: T, value: "stretched[0]", constant: either}
  second: {type: T, value: "stretched[1]", constant: either}
outputs:
  output: {type: T, shape: ["max(first.size, second.size)"]}

let:
  columns: zip(first.values[::-1], second.values[::-1])

rules:
  shapes_are_vectors:
    holds: first.rank == 1 and second.rank == 1
    breaks: [{first.value: "[[1, 1], [1, 1]]"}, {second.value: "[[1, 1], [1, 1]]"}]
  shapes_broadcast:
    holds: broadcastable(first.values, second.values)
    breaks: [{first.value: "first.values + [2]", second.value: "second.values + [pick([3, 4, 0])]"}]
unchecked:
  dims_not_negative:
    holds: min(first.values + second.values + [0]) >= 0
    why: TFLite treats a negative dim like any other length.

cover:
  first_is_longer: first.size > second.size > 0
  second_is_longer: second.size > first.size > 0
  both_stretch: any(a == 1 < b for a, b in columns) and any(b == 1 < a for a, b in columns)
  equal_dims: any(a == b > 1 for a, b in columns)
  scalar_shape: min(first.size, second.size) == 0 < output.size
  two_scalar_shapes: output.size == 0
  zero_against_one: any(a + b == 1 for a, b in columns)
  dim_past_24_bits: max(output.values + [0]) > 2**24
spread:
  lengths: [first.size, second.size]
aims:
  zero_against_one: {pair: "shuffled([[between(1, 4), 0], [between(1, 1)]])"}
  two_scalar_shapes: {pair: "[[], []]"}
immune:
  byte_size_in_16_bits: The operands are shapes, which have a few dims and never 64 KiB of them.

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
