op: MATRIX_DIAG
summary: Makes a diagonal matrix of each vector along the last axis.
use: [sets_diagonal]
options: MatrixDiagOptions

inputs:
  diagonal: {type: T, layout: [..., row]}
outputs:
  output: {type: T, layout: [..., row, column], shape: "diagonal.shape + diagonal.shape[-1:]", quantized_as: diagonal}

rules:
  input_is_not_scalar:
    holds: diagonal.rank > 0

ordinary:
  types: {T: [float32, uint8, int8, int16, int32, int64, quint8, qint8]}

examples:
  two_matrices:
    inputs: {diagonal: [[1, 2], [3, 4]]}
    outputs: [[[[1, 0], [0, 2]], [[3, 0], [0, 4]]]]
  infinity_stays_on_the_diagonal:
    inputs: {diagonal: [inf, -1]}
    outputs: [[[inf, 0], [0, -1]]]
  zero_point:
    types: {T: int8}
    quant: {diagonal: "quant(0.5, -7)"}
    inputs: {diagonal: [1, 2]}
    outputs: [[[1, -7], [-7, 2]]]
