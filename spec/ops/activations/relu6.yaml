op: RELU6
summary: Clamps each element between 0 and 6.
use: [activation_clamp]
version: 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - T: [float32, uint8, int8, int16]

let: {lower: 0, upper: 6}

ordinary:
  types: {T: [float32, quint8, qint8]}

examples:
  both_limits:
    inputs: {input: [-2, 0, 0.5, 5.75, 6, 6.25, 3e38]}
    outputs: [[0, 0, 0.5, 5.75, 6, 6, 6]]
  rescaled:
    why: The inputs are −10, 1, 6 and 20. The limits are the codes 30 and 54.
    types: {T: uint8}
    quant: {input: "quant(0.5, 100)", output: "quant(0.25, 30)"}
    inputs: {input: [80, 102, 112, 140]}
    outputs: [[30, 34, 54, 54]]
  limit_between_codes:
    why: 6 is 8.57 steps of 0.7, and rounds to 9.
    types: {T: int8}
    quant: {input: quant(0.7), output: quant(0.7)}
    inputs: {input: [8, 9, 10]}
    outputs: [[8, 9, 9]]
