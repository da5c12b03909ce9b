use: [splitting]

inputs:
  axis: {value: "[named_axis] if chance(0.1) else named_axis", constant: either}
  input:
    shape: around[0] + [num_splits * dim(high=4 if num_splits < 5 else 2)] + around[1]
    quant: quantization(optional=True)

rules:
  parts_are_equal:
    breaks:
      - input.shape: replaced(input.shape, at, extent + 1)
      - input.shape: replaced(input.shape, at, num_splits - 1)

cover:
  parts_of_one: extent == num_splits > 1
  longer_parts: extent > num_splits > 1
