op: GELU
summary: Multiplies each element by the normal distribution function at it, or by that function's tanh approximation.
use: [activation_table]
options: GeluOptions
version: 3 if T == 'float16' else 2 if T in ('int8', 'uint8') else 1
types:
  - T: [float32, float16, uint8, int8, int16]

attrs:
  approximate: {default: false}

let:
  tabled: T in ('int8', 'uint8', 'int16')
  # In 16 bits: the table's grid is up to one input step off, a chord of 128 steps sags where the curve bends (by 0.8 at
  # most), and one chord cuts the corner where the output saturates.
  table_steps: 2 + 1.13 * rescale + 0.1 * (128 * input.scale)**2 / output.scale + (37 * rescale if rescale > 1 else 0)
undefined:
  minus_infinity:
    kind: ambiguous
    when: input.has_inf and -inf in input.values
    why: The formula gives ∞ × 0, and the limit is 0.
  int16_table_too_steep:
    kind: past_limit
    when: T == 'int16' and rescale > 128
    why: TFLite holds the rise between two table entries in 16 bits.

ordinary:
  types: {T: [float32, float16, quint8, qint8]}

tolerance:
  why: >
    WebNN allows 18 ULP. The factor 1 + erf or 1 + tanh cancels on the left, where it errs by a few ULP of 1, times x,
    until it vanishes near −6. In 16 bits both TFLite's interpolated table and the curve itself pass. A table whose chords sag by steps is biased itself, so it has no
    bias check.
  float: {ulps: 18 if T == 'float32' else 4, floor: "(2 if T == 'float32' else 0.5) * epsilon * min(input.largest, 6)"}
  quantized: {steps: ceil(table_steps) if T == 'int16' else 1, bias: 0.25}

examples:
  by_erf:
    why: The normal distribution function is 0.8413447461 at 1, and 0.9772498681 at 2.
    inputs: {input: [-20, -2, -1, 0, 1, 2, 20]}
    outputs: [[0, -0.0455002639, -0.1586552539, 0, 0.8413447461, 1.9544997361, 20]]
  by_tanh:
    attrs: {approximate: true}
    inputs: {input: [-1, 0, 1]}
    outputs: [[-1 / (1 + exp(2 * sqrt(2 / pi) * 1.044715)), 0, 1 / (1 + exp(-2 * sqrt(2 / pi) * 1.044715))]]
  table:
    why: The inputs are −1, 0, 1 and 2, which give −10.2, 0, 53.8 and 125.1 steps.
    types: {T: int8}
    quant: {input: "quant(1 / 32, 5)", output: "quant(1 / 64, -100)"}
    inputs: {input: [-27, 5, 37, 69]}
    outputs: [[-110, -100, -46, 25]]
