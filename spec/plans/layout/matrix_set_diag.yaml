use: [sets_diagonal]

draw:
  rank: pick([2, 3, 4, 5, 6], weights=[3, 4, 3, 1, 1])
  dims: shape(rank)
inputs:
  input: {shape: dims, quant: quantization(optional=True)}
  diagonal: {shape: "dims[:-2] + [min(dims[-2:])]", quant: input.quant, constant: either}

rules:
  input_has_matrices:
    breaks: [{input.shape: [input.size]}]

cover:
  batch_of_wide_matrices: prod(input.shape[:-2]) > 1 and 1 < input.shape[-2] < input.shape[-1]
  batch_of_tall_matrices: prod(input.shape[:-2]) > 1 and 1 < input.shape[-1] < input.shape[-2]
  one_row: input.shape[-2] == 1 < input.shape[-1]
  one_column: input.shape[-1] == 1 < input.shape[-2]
aims:
  long_diagonal: {T: int8, dims: [2, "between(17, 20)", "between(17, 20)"]}
  long_float_diagonal: {T: float32, dims: ["between(17, 20)", "between(17, 20)"]}
