op: SQRT
summary: Gives each element's square root; that of a negative float is NaN.
use: [each_element_curve]

rules:
  codes_not_negative:
    holds: not coded or least >= 0
undefined:
  steps_overflow:
    kind: past_limit
    when: coded and sqrt(greatest) / output.scale >= 2**31 - 256
    why: The root saturates, but TFLite first converts it to a 32-bit integer, which C leaves undefined.

ordinary:
  types: {T: [float32, qint8, qint16]}

tolerance:
  why: >
    A float root may come from a reciprocal root and a Newton step. TFLite's quantized kernel truncates, and the
    reference with it; a kernel that rounds is one step above, so there is no bias check.
  float: {ulps: 3}
  quantized: {steps: 1}

examples:
  floats:
    inputs: {input: [0, 0.25, 9, 2.0**126, 2**-126]}
    outputs: [[0, 0.5, 3, 2**63, 2**-63]]
  greatest_floats:
    why: The square of a reciprocal root is subnormal here, and a Newton step that flushes it is off by half.
    inputs: {input: [2.25 * 2.0**126]}
    outputs: [[1.5 * 2**63]]
  specials:
    inputs: {input: [-1, -0.0, inf, 2**-140]}
    outputs: [[nan, -0.0, inf, 2**-70]]
  codes:
    why: The reals are 0, 1, 4 and 49; the last root is more than the output holds.
    types: {T: int8}
    quant: {input: "quant(0.25, -100)", output: "quant(1 / 32, -64)"}
    inputs: {input: [-100, -96, -84, 96]}
    outputs: [[-64, -32, 0, 127]]
  negative_code:
    types: {T: int8}
    quant: {input: "quant(0.25, -100)", output: "quant(1 / 32, -64)"}
    inputs: {input: [-100, -101, -84, 96]}
    breaks: codes_not_negative
    control: codes
