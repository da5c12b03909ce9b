op: MAXIMUM
summary: The greater of each pair of elements, with broadcasting.
use: [maximum_or_minimum]

ordinary:
  types: {T: [float32, float16, int32, int64, qint8, quint8, qint16]}

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_MAXIMUM, which also rescales operands that are quantized differently.
    types: [{T: [float32, float16, int8, uint8, int32]}]
    takes: x.quant == y.quant == output.quant and min(x.rank, y.rank) > 0 and (x.quant is None) == (x.bits > 8)

examples:
  column_and_row:
    inputs: {x: [[-2], [3]], y: [-5, -1, 4]}
    outputs: [[[-2, -1, 4], [3, 3, 4]]]
  infinities:
    inputs: {x: [inf, -inf, inf, -inf], y: [1, 1, inf, -inf]}
    outputs: [[inf, 1, inf, -inf]]
  past_53_bits:
    types: {T: int64}
    inputs: {x: [2**60 + 1, -2**63], y: [2**60 + 2, 1]}
    outputs: [[2**60 + 2, 1]]
