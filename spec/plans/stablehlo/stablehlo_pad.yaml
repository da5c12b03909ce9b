use: [moves]
brief: The kernel goes by element width alone. Long and wide operands are in its suites.
unpaired: T not in ('float32', 'int8')

draw:
  rank: pick([2, 1, 3, 4, 5], weights=[3, 3, 2, 2, 1]) if T == 'float32' else 2
  # At most two axes grow, and of a long operand one, or the output would be far larger than the operand.
  padded_axes: sample(range(rank), min(rank, 2)) if operand.size < 90 else [operand.shape.index(max(operand.shape))]
  spread_axes: "[at for at in padded_axes if operand.size < 40 and chance(0.5)]"
  edges: "[[pick([0, 1, 2, -1, -2, -3], weights=[3, 4, 2, 3, 1, 1]) * (at in padded_axes) for at in range(rank)] for _ in 'ab']"
attrs:
  edge_padding_low: {draw: "edges[0]"}
  edge_padding_high: {draw: "edges[1]"}
  interior_padding: {draw: "[between(1, 3) if at in spread_axes else 0 for at in range(rank)]"}
inputs:
  operand: {shape: "shape(rank, high=4 if rank < 3 and T == 'float32' else 2)", quant: quantization(optional=True)}
  padding_value: {shape: [], quant: operand.quant, constant: always}

rules:
  one_padding_value:
    breaks: [{padding_value.shape: [2]}]
  paddings_of_one_length:
    breaks: [{edge_padding_high: "edge_padding_high + [0]"}]
  interior_not_negative:
    breaks: [{interior_padding: "replaced(interior_padding, 0, -1)"}]

let:
  axes: zip(operand.shape, edge_padding_low, edge_padding_high, interior_padding)
cover:
  crops_the_start: output.size > 0 and min(edge_padding_low) < 0
  crops_the_end: output.size > 0 and min(edge_padding_high) < 0
  crops_into_interior_padding: output.size > 0 and any(size > 1 and low < 0 and low % (gap + 1) for size, low, _, gap in axes)
  interior_on_two_axes: sum(size > 1 and gap > 0 for size, _, _, gap in axes) > 1
  only_padding_is_left: output.size > 0 and any(size + (size - 1) * gap + low <= 0 for size, low, _, gap in axes)
