op: RSQRT
summary: One over the square root of each element. A quantized zero gives the greatest code.
use: [activation_function]
version: 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - T: [float32, int8, int16]

let:
  # The table's segment that holds the least code past the first segment: its start in codes, its value there in steps.
  start: min([code for code in set(input.values) if code >= 128] + [32767]) // 128 * 128 - 1
  top: 1 / (sqrt(start * input.scale) * output.scale)
  # A chord's sag, the grid's offset of up to one code, and the corner that a chord cuts where the output saturates.
  table_steps: 2 + top * (3 / 32 * (128 / start)**2 + 0.5 / start + (16 / start if top > 32767 else 0))
rules:
  codes_not_negative:
    holds: input.is_float or input.size == 0 or min(input.values) >= input.zero_point
undefined:
  int8_rescale_out_of_reach:
    kind: past_limit
    when: T == 'int8' and not 2**-12 < 1 / (sqrt(input.scale) * output.scale) < 2**30
    why: TFLite's shifts of a 32-bit value cannot reach these scales.

ordinary:
  types: {T: [float32, qint8, qint16]}

tolerance:
  why: >
    A root and a division, or an estimate with Newton steps. In 16 bits both TFLite's interpolated table and the curve
    itself pass. A table whose chords sag by steps is biased itself, so only small results count for the bias.
  float: {ulps: 4}
  quantized: {steps: ceil(table_steps) if T == 'int16' else 1, bias: 0.25, bias_within: 4096}

examples:
  powers_of_four:
    inputs: {input: [4, 1, 0.0625, 2**-100, 2**100]}
    outputs: [[0.5, 1, 4, 2**50, 2**-50]]
  ends:
    inputs: {input: [0, -0.0, inf, -1]}
    outputs: [[inf, -inf, 0, nan]]
  int8:
    why: The inputs are 0, 0.25, 1, 4 and 25.
    types: {T: int8}
    quant: {input: "quant(0.25, -20)", output: "quant(1 / 100, -128)"}
    inputs: {input: [-20, -19, -16, -4, 80]}
    outputs: [[127, 72, -28, -78, -108]]
  negative_code:
    types: {T: int8}
    quant: {input: "quant(0.25, -20)", output: "quant(1 / 100, -128)"}
    inputs: {input: [-20, -21, -16, -4, 80]}
    breaks: codes_not_negative
    control: int8
  int16_near_zero:
    why: The input is 1/64, whose result 8 is 4096 steps.
    types: {T: int16}
    quant: {input: quant(1 / 4096), output: quant(1 / 512)}
    inputs: {input: [64]}
    outputs: [[4096]]
