use: [batch_blocks]

inputs:
  input: {shape: "grid[:1] + [extent - sum(row) for extent, row in zip(space, trims)] + grid[-1:]"}
  paddings: {value: trims, constant: either}

rules:
  a_pair_for_each_spatial_axis:
    breaks: [{paddings.shape: [spatial + 1, 2]}, {paddings.shape: [spatial, 3]}]
  whole_blocks:
    breaks:
      - paddings.value: replaced(paddings.values, -1, paddings.values[-1] + 1)
      - input.shape: replaced(input.shape, 1, input.shape[1] + 1)

let:
  margins: paddings
cover:
  padded_with_zero_point: input.zero_point != 0 and output.size > input.size
  padded_with_negative_zero_point: input.zero_point < 0 and output.size > input.size
aims:
  int8_at_limits: {T: int8, style: limits, trimmed: true}
  uint8_at_limits: {T: uint8, style: limits, trimmed: true}
