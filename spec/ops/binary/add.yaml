op: ADD
summary: Adds two tensors, with broadcasting and a fused activation.
use: [add_or_sub]
options: AddOptions
version: >
  6 if T == 'float16' else 5 if T == 'int16' and not x.quant else 4 if T == 'int64'
  else 3 if T == 'int16' and not pot_scale_int16 else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, int8, uint8, int16, int32, int64]

let:
  span: result_span('sum', x, y)

ordinary:
  types: {T: [float32, float16, int16, int32, int64, qint8, quint8, qint16]}

examples:
  row_and_column:
    inputs: {x: [[10], [20]], y: [1, 2, 3]}
    outputs: [[[11, 12, 13], [21, 22, 23]]]
  unequal_scales:
    why: 1.5 + 1 is 5 steps of 0.5, −1 + 0.25 is −1.5 steps and rounds away from zero, and 63 + 32 saturates.
    types: {T: int8}
    quant: {x: "quant(0.5, 1)", y: "quant(0.25, -1)", output: "quant(0.5, 10)"}
    inputs: {x: [4, -1, 127], y: [3, 0, 127]}
    outputs: [[15, 8, 127]]
  relu6:
    attrs: {fused_activation_function: RELU6}
    inputs: {x: [-3, 1, 5], y: [2]}
    outputs: [[0, 3, 6]]
  infinite_sum:
    inputs: {x: [inf, -3e38, 1], y: [1, -3e38, 1]}
    outputs: [[inf, -inf, 2]]
  nan_stays:
    inputs: {x: [nan, inf, 1], y: [1, -inf, 1]}
    outputs: [[nan, nan, 2]]
  past_53_bits:
    types: {T: int64}
    inputs: {x: [2**62 + 1], y: [2**32]}
    outputs: [[2**62 + 2**32 + 1]]
  shifts_with_broadcast:
    types: {T: int16}
    quant: {x: quant(0.5), y: quant(0.25), output: quant(0.5)}
    inputs: {x: [100, 200], y: [8]}
    outputs: [[104, 204]]
  far_past_saturation:
    why: 254 is 50,800 steps.
    types: {T: int8}
    quant: {x: quant(1), y: quant(1), output: quant(0.005)}
    inputs: {x: "[127] * 16", y: "[127] * 16"}
    outputs: ["[127] * 16"]
  three_against_two:
    inputs: {x: [[10, 20]], y: [1, 2, 3]}
    breaks: shapes_broadcast
    control: row_and_column
