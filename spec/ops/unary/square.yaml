op: SQUARE
summary: Multiplies each element by itself.
use: [each_element]
options: SquareOptions
types:
  - T: [float32]

tolerance:
  why: One product, in any rounding mode. In half, the operand's rounding counts twice.
  float: {ulps: 1}
  half: {ulps: 2}

examples:
  floats:
    inputs: {input: [-3, 0, 0.5, 2**63]}
    outputs: [[9, 0, 0.25, 2.0**126]]
  overflow:
    inputs: {input: [2.0**64, -2.0**64, -inf]}
    outputs: [[inf, inf, inf]]
