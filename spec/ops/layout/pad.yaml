op: PAD
summary: Surrounds a tensor with zeros; a quantized one, with its zero point.
use: [pads_with_constant]
options: PadOptions

ordinary:
  types: {T: [float32, int32, int64, bool, quint8, qint8, qint16], P: [int32, int64]}

examples:
  matrix:
    inputs: {input: [[1, 2], [3, 4]], paddings: [[1, 0], [0, 2]]}
    outputs: [[[0, 0, 0, 0], [1, 2, 0, 0], [3, 4, 0, 0]]]
  zero_point:
    types: {T: int8}
    quant: {input: "quant(0.5, -7)"}
    inputs: {input: [1, 2], paddings: [[1, 2]]}
    outputs: [[-7, 1, 2, -7, -7]]
  zero_point_of_16_bits:
    why: A fill by memset would give 0x0202.
    types: {T: int16}
    quant: {input: "quant(0.5, 258)"}
    inputs: {input: [1], paddings: [[1, 1]]}
    outputs: [[258, 1, 258]]
  negative_padding:
    inputs: {input: [[1, 2], [3, 4]], paddings: [[1, 0], [-1, 2]]}
    breaks: padding_not_negative
    control: matrix
