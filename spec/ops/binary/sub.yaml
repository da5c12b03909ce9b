op: SUB
summary: Subtracts one tensor from another, with broadcasting and a fused activation.
use: [add_or_sub]
options: SubOptions
version: >
  5 if T == 'int16' and not pot_scale_int16 else 4 if T == 'int64' else 3 if wide_broadcast else 2 if T == 'int8' else 1
types:
  - T: [float32, int8, uint8, int16, int32, int64]

let:
  span: result_span('difference', x, y)
undefined:
  plain_int16:
    kind: past_limit
    when: T == 'int16' and not x.quant
    why: TFLite subtracts 16-bit values only as quantized ones.

ordinary:
  types: {T: [float32, int32, int64, qint8, quint8, qint16]}

examples:
  row_from_column:
    inputs: {x: [[10], [20]], y: [1, 2, 3]}
    outputs: [[[9, 8, 7], [19, 18, 17]]]
  from_a_scalar:
    inputs: {x: 1, y: [0.25, 3]}
    outputs: [[0.75, -2]]
  single_y_of_higher_rank:
    types: {T: int8}
    quant: {x: quant(0.5), y: quant(0.5), output: quant(0.5)}
    inputs: {x: [1, 2], y: [[5]]}
    outputs: [[[-4, -3]]]
  single_zero_of_higher_rank:
    inputs: {x: [1, 2], y: [[0]]}
    outputs: [[[1, 2]]]
  unequal_scales:
    why: 1.5 − 1 is one step of 0.5, and −0.5 − 31 saturates.
    types: {T: uint8}
    quant: {x: "quant(0.5, 1)", y: "quant(0.25, 4)", output: "quant(0.5, 10)"}
    inputs: {x: [4, 0], y: [8, 128]}
    outputs: [[11, 0]]
  infinite_difference:
    inputs: {x: [inf, -3e38], y: [1, 3e38]}
    outputs: [[inf, -inf]]
  nan_stays:
    inputs: {x: [nan, inf, 1], y: [1, inf, 3]}
    outputs: [[nan, nan, -2]]
