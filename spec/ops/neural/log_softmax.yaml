op: LOG_SOFTMAX
summary: The logarithm of SOFTMAX along the last axis, computed without underflow.
use: [softmax_rows]
options: LogSoftmaxOptions
version: 2 if T == 'int8' else 1
types:
  - T: [float32, uint8, int8]

unchecked:
  has_an_axis:
    holds: input.rank > 0
    why: A scalar has no last axis. TFLite reads the dim before its first.
undefined:
  output_quantization:
    kind: past_limit
    when: quantized and output.quant != quant(1 / 16, output.high)
    why: TFLite gives the range from −16 to 0 only; a backend that takes more is not wrong.
  multiplier_out_of_reach:
    kind: past_limit
    when: quantized and input.scale <= 2**-25
    why: TFLite's fixed-point multiplier for the scale cannot reach this far.

ordinary:
  types: {T: [float32, quint8, qint8]}
  output_quant: quant(1 / 16, output.high)

tolerance:
  why: >
    The sum's relative error, one rounding per term and 32 ULP for exp, is the logarithm's absolute error. The
    logarithm and two subtractions add a few ULP.
  float: {ulps: 4, floor: (depth + 35) * 2**-23}
  quantized: {steps: 1, bias: 0.25}

examples:
  rows:
    inputs: {input: [[0, log(3)], [1000, 1000], [0, -200]]}
    outputs: [[[log(0.25), log(0.75)], [-log(2), -log(2)], [0, -200]]]
  int8:
    why: ln 2 is 11.1 steps. A gap of 1 gives −21.0 and −5.0 steps.
    types: {T: int8}
    quant: {input: "quant(0.125, 7)", output: "quant(1 / 16, 127)"}
    inputs: {input: [[5, 5], [0, 8], [-128, 127]]}
    outputs: [[[116, 116], [106, 122], [-128, 127]]]
  just_past_the_cut_off:
    why: The gap is 249 steps, and the sum is 1 to within 2e-7.
    types: {T: uint8}
    quant: {input: quant(1 / 16), output: "quant(1 / 16, 255)"}
    inputs: {input: [255, 6]}
    outputs: [[255, 6]]
  4096_equal_values:
    why: ln 4096 is 133.1 steps.
    types: {T: int8}
    quant: {input: quant(0.125), output: "quant(1 / 16, 127)"}
    shapes: {input: [1, 4096], output: [1, 4096]}
    inputs: {input: 3}
    outputs: [-6]
