op: PADV2
summary: Surrounds a tensor with a given value; without one, it is PAD.
use: [pads_with_constant]
options: PadV2Options

inputs:
  constant_values: {type: T, optional: true}

rules:
  one_constant:
    holds: constant_values is None or constant_values.size == 1

ordinary:
  types: {T: [float32, uint8, int32, int64, bool, quint8, qint8], P: [int32, int64]}
  holds:
    scalar_constant: constant_values is not None and constant_values.rank == 0

examples:
  matrix:
    inputs: {input: [[1, 2], [3, 4]], paddings: [[0, 1], [1, 0]], constant_values: 9}
    outputs: [[[9, 1, 2], [9, 3, 4], [9, 9, 9]]]
  minus_infinity:
    why: The fill that goes before a max pool.
    inputs: {input: [1], paddings: [[1, 1]], constant_values: -inf}
    outputs: [[-inf, 1, -inf]]
  negative_zero:
    inputs: {input: [1], paddings: [[1, 0]], constant_values: -0.0}
    outputs: [[-0.0, 1]]
  code_zero:
    why: A constant of code 0 is not the zero point.
    types: {T: int8}
    quant: {input: "quant(0.5, -7)", constant_values: "quant(0.5, -7)"}
    inputs: {input: [1, 2], paddings: [[1, 0]], constant_values: 0}
    outputs: [[0, 1, 2]]
