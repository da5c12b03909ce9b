op: RELU_0_TO_1
summary: Clamps each element between 0 and 1.
use: [activation_clamp]
types:
  - T: [float32, uint8, int8]

let: {lower: 0, upper: 1}

ordinary:
  types: {T: [float32, quint8, qint8]}

examples:
  both_limits:
    inputs: {input: [-2, 0, 0.25, 1, 1.25, 3e38]}
    outputs: [[0, 0, 0.25, 1, 1, 1]]
  rescaled:
    why: The inputs are −1, 0.5, 1 and 2. The limits are the codes −20 and 44.
    types: {T: int8}
    quant: {input: "quant(1 / 32, 8)", output: "quant(1 / 64, -20)"}
    inputs: {input: [-24, 24, 40, 72]}
    outputs: [[-20, 12, 44, 44]]
