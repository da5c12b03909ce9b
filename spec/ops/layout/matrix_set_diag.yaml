op: MATRIX_SET_DIAG
summary: Replaces the main diagonal of each matrix in the last two axes.
use: [sets_diagonal]
options: MatrixSetDiagOptions

draw:
  rank: pick([2, 3, 4, 5, 6], weights=[3, 4, 3, 1, 1])
  dims: shape(rank)
inputs:
  input: {type: T, shape: dims, quant: quantization(optional=True)}
  diagonal: {type: T, shape: "dims[:-2] + [min(dims[-2:])]", quant: input.quant, constant: either}
outputs:
  output: {type: T, shape: input.shape, quant: input.quant}
aims:
  long_diagonal: {T: int8, dims: [2, "between(17, 20)", "between(17, 20)"]}
  long_float_diagonal: {T: float32, dims: ["between(17, 20)", "between(17, 20)"]}

rules:
  input_has_matrices:
    holds: input.rank > 1
    breaks: [{input.shape: [input.size]}]
unchecked:
  diagonal_fits:
    holds: diagonal.shape == input.shape[:-2] + [min(input.shape[-2:])]
    why: TFLite never looks at the diagonal's shape.

cover:
  batch_of_wide_matrices: prod(input.shape[:-2]) > 1 and 1 < input.shape[-2] < input.shape[-1]
  batch_of_tall_matrices: prod(input.shape[:-2]) > 1 and 1 < input.shape[-1] < input.shape[-2]
  one_row: input.shape[-2] == 1 < input.shape[-1]
  one_column: input.shape[-1] == 1 < input.shape[-2]

examples:
  wide:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], diagonal: [8, 9]}
    outputs: [[[8, 2, 3], [4, 9, 6]]]
  two_tall:
    inputs: {input: [[[1], [2]], [[3], [4]]], diagonal: [[8], [9]]}
    outputs: [[[[8], [2]], [[9], [4]]]]
