op: RELU
summary: Replaces negative elements by zero.
use: [activation_clamp]
version: 3 if T == 'int16' else 2 if T in ('int8', 'uint8') else 1
types:
  - T: [float32, uint8, int8, int16]

let: {lower: 0, upper: inf}

ordinary:
  types: {T: [float32, quint8, qint8, qint16]}

examples:
  both_signs:
    inputs: {input: [-2, -0.5, 0, 0.5, 7, 3e38]}
    outputs: [[0, 0, 0, 0.5, 7, 3e38]]
  infinities:
    inputs: {input: [-inf, inf]}
    outputs: [[0, inf]]
  rescaled:
    why: The inputs are −10, 0, 1, 20 and 58.5, and the last is past the output's range.
    types: {T: int8}
    quant: {input: "quant(0.5, 10)", output: "quant(0.25, -100)"}
    inputs: {input: [-10, 10, 12, 50, 127]}
    outputs: [[-100, -100, -96, -20, 127]]
