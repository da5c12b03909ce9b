use: [pads_with_constant]

inputs:
  constant_values:
    shape: pick([[], [1]])
    quant: input.quant
    constant: either
    present: chance(0.95)

rules:
  one_constant:
    breaks: [{constant_values.shape: [2]}]

let:
  fills: constant_values is not None and output.size > input.size
cover:
  no_constant: constant_values is None and output.size > input.size
  constant_in_a_vector: fills and constant_values.rank == 1
  constant_unlike_zero_point: fills and input.zero_point not in [0, constant_values.item]
  float_image_filled_with_nonzero: >
    fills and T == 'float32' and input.rank == 4 and padded_axes == [1, 2] and constant_values.item != 0
