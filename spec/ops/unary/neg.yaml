op: NEG
summary: Changes each element's sign.
use: [each_element_signs]
options: NegOptions
version: 1
types:
  - T: [float32, float16, bfloat16, int8, int16, int32, int64]

draw:
  dims: shape(rank)
  as_codes: chance(0.5)
  # Half of the quantized cases are ones that TFLite gets right, so that they are witnessed.
  mirrored: chance(0.5)
inputs:
  input:
    shape: dims
    quant: quantization() if as_codes else None
    value: data() if self.is_float or (self.quant and not mirrored) else data(low=self.low + 1)
outputs:
  output:
    quant: >
      None if not input.quant else quant(input.scale, min(-input.zero_point, input.high)) if mirrored
      else input.quant if same_scale else fitted()
edge:
  negative_zero_result: output.has_negative_zero
cover:
  mirrored_zero_points: coded and output.zero_point == -input.zero_point != 0

aims:
  # Rescaling is in the edge tier, where no bias case is looked for.
  bias: {T: int8, dims: [600], as_codes: true, mirrored: false, same_scale: false, style: generic, pattern: distinct}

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
