op: MATRIX_DIAG
summary: Makes a diagonal matrix of each vector along the last axis.
use: [sets_diagonal]
options: MatrixDiagOptions

draw:
  # The output grows with the square of the side, so sweeps stretch it only so far, and the batch the rest of the way.
  side: min(dim(1, 5), 17 if T in ['int8', 'uint8'] else 9)
  batch_rank: pick([0, 1, 2, 3, 4], weights=[3, 4, 3, 1, 1])
  batch: shape(batch_rank, high=3)
inputs:
  diagonal: {type: T, shape: "batch + [side if prod(batch) < 60 else min(side, 2)]", quant: quantization(optional=True)}
outputs:
  output: {type: T, shape: "diagonal.shape + diagonal.shape[-1:]", quant: diagonal.quant}
aims:
  wide_floats: {T: float32, batch: [], side: "pick([33, 35])"}
  past_64_kib: {T: int8, batch: [], side: 259}

rules:
  input_is_not_scalar:
    holds: diagonal.rank > 0
    breaks: [{diagonal.shape: []}]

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
