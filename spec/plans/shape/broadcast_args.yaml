patterns: [distinct]

draw:
  pair: broadcast_shapes(rank=8)
  # No tensor has these shapes, so their dims can be as long as the type allows.
  stretch: pick([1, 257, 2**24 + 1, 2**32 + 1 if T == 'int64' else 65537], weights=[6, 1, 1, 1])
  stretched: "[[dim * stretch if 1 < dim < 100 else dim for dim in dims] for dims in pair]"
inputs:
  first: {value: "stretched[0]", constant: either}
  second: {value: "stretched[1]", constant: either}

rules:
  shapes_are_vectors:
    breaks: [{first.value: "[[1, 1], [1, 1]]"}, {second.value: "[[1, 1], [1, 1]]"}]
  shapes_broadcast:
    breaks: [{first.value: "first.values + [2]", second.value: "second.values + [pick([3, 4, 0])]"}]

let:
  columns: zip(first.values[::-1], second.values[::-1])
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
