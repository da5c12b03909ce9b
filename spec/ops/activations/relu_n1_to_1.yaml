op: RELU_N1_TO_1
summary: Clamps each element between −1 and 1.
use: [activation_clamp]
types:
  - T: [float32, uint8, int8]

let: {lower: -1, upper: 1}

ordinary:
  types: {T: [float32, quint8, qint8]}

examples:
  both_limits:
    inputs: {input: [-3e38, -1.25, -1, -0.25, 0, 0.75, 1, 2]}
    outputs: [[-1, -1, -1, -0.25, 0, 0.75, 1, 1]]
  rescaled:
    why: The inputs are −2, −0.5, 1 and 2. The limits are the codes −84 and 44.
    types: {T: int8}
    quant: {input: "quant(1 / 32, 8)", output: "quant(1 / 64, -20)"}
    inputs: {input: [-56, -8, 40, 72]}
    outputs: [[-84, -52, 44, 44]]
