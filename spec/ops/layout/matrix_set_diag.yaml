op: MATRIX_SET_DIAG
summary: Replaces the main diagonal of each matrix in the last two axes.
use: [sets_diagonal]
options: MatrixSetDiagOptions

inputs:
  input: {type: T, layout: [..., row, column]}
  diagonal: {type: T, layout: [..., element]}
outputs:
  output: {type: T, layout: [..., row, column], shape: input.shape, quantized_as: input}

rules:
  input_has_matrices:
    holds: input.rank > 1
unchecked:
  diagonal_fits:
    holds: diagonal.shape == input.shape[:-2] + [min(input.shape[-2:])]
    why: TFLite never looks at the diagonal's shape.

ordinary:
  types: {T: [float32, uint8, int8, int16, int32, int64, quint8, qint8, qint16]}

examples:
  wide:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], diagonal: [8, 9]}
    outputs: [[[8, 2, 3], [4, 9, 6]]]
  two_tall:
    inputs: {input: [[[1], [2]], [[3], [4]]], diagonal: [[8], [9]]}
    outputs: [[[[8], [2]], [[9], [4]]]]
