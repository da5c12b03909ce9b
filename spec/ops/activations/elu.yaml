op: ELU
summary: Replaces each negative element x by exp(x) − 1.
use: [activation_table]
types:
  - T: [float32, int8]

ordinary:
  types: {T: [float32]}

tolerance:
  why: >
    WebNN allows 18 ULP. The floor admits exp(x) − 1 in place of expm1, which errs by an ULP of 1.
    A table entry is rounded once.
  float: {ulps: 18, floor: epsilon if has_negative_or_nan(input) else 0}
  quantized: {steps: 1, bias: 0.25}

examples:
  both_signs:
    inputs: {input: [-inf, -100, -10, -log(2), 0, 0.5, 100, inf]}
    outputs: [[-1, -1, exp(-10) - 1, -0.5, 0, 0.5, 100, inf]]
  table:
    why: The inputs are −8, −1, 0, 1 and 4, and exp(−1) − 1 is −20.2 steps.
    types: {T: int8}
    quant: {input: "quant(1 / 16, 0)", output: "quant(1 / 32, -90)"}
    inputs: {input: [-128, -16, 0, 16, 64]}
    outputs: [[-122, -110, -90, -58, 38]]
