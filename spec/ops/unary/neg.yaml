op: NEG
summary: Changes each element's sign.
use: [each_element_signs]
options: NegOptions
version: 1
types:
  - T: [float32, float16, bfloat16, int8, int16, int32, int64]

ordinary:
  types: {T: [float32, int32, int64]}

examples:
  floats:
    inputs: {input: [-1.5, 2, 3e+38]}
    outputs: [[1.5, -2, -3e+38]]
  specials:
    inputs: {input: [0.0, -0.0, inf, nan, 1e-40]}
    outputs: [[-0.0, 0.0, -inf, nan, -1e-40]]
  past_53_bits:
    types: {T: int64}
    inputs: {input: [2**63 - 1, -2**53 - 1]}
    outputs: [[-2**63 + 1, 2**53 + 1]]
  about_the_zero_point:
    why: The reals are -2, 0 and 1. TFLite gives -6, -10 and -12.
    types: {T: int8}
    quant: {input: "quant(0.5, 10)", output: "quant(0.5, 10)"}
    inputs: {input: [6, 10, 12]}
    outputs: [[14, 10, 8]]
