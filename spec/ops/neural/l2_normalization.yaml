op: L2_NORMALIZATION
summary: Divides each row along the last axis by its Euclidean length, or by 1e-6 if that is more.
use: [row_normalizer]
options: L2NormOptions
version: 2 if T == 'int8' else 1
types:
  - T: [float32, uint8, int8]

attrs:
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}

let:
  squares: square_sum_range(input)
rules:
  has_an_axis:
    holds: input.rank > 0
undefined:
  fused_activation:
    kind: past_limit
    when: fused_activation_function != 'NONE'
    why: TFLite refuses one here; a backend that applies it is not wrong.
  output_quantization:
    kind: past_limit
    when: quantized and output.quant != quant(1 / 128, output.low + 128)
    why: TFLite gives the range from −1 to 1 only; a backend that takes more is not wrong.
  not_finite:
    kind: ambiguous
    when: input.has_nan or input.has_inf
    why: The norm goes through a maximum, which may drop a NaN, and perhaps a Newton step, which makes one of ∞.
  squares_overflow:
    kind: past_limit
    when: squares[1] / input.scale**2 >= 2**31 if quantized else squares[1] > 3e38
    why: TFLite's sum of squares overflows; a kernel that scales the row first has the true result.

ordinary:
  types: {T: [float32, quint8, qint8]}
  output_quant: quant(1 / 128, output.low + 128)

tolerance:
  why: >
    One rounding per square, which the root halves, and then a root or its estimate, and a division. A row is not judged
    in a type whose normal range its squares leave.
  float: {ulps: depth / 2 + 6, magnitudes: "square_strain(input, 1e-12)"}
  quantized: {steps: 1, bias: 0.25}

examples:
  rows:
    inputs: {input: [[3, -4], [0, 0], [0, 5e-7], [3e-5, 4e-5]]}
    outputs: [[[0.6, -0.8], [0, 0], [0, 0.5], [0.6, 0.8]]]
  int8:
    why: 0.6 and 0.8 are 76.8 and 102.4 steps. 1 has no code.
    types: {T: int8}
    quant: {input: "quant(0.3, 10)", output: quant(1 / 128)}
    inputs: {input: [[13, 6], [10, 10], [11, 10], [10, -128]]}
    outputs: [[[77, -102], [0, 0], [127, 0], [0, -128]]]
  uint8:
    types: {T: uint8}
    quant: {input: "quant(0.3, 100)", output: "quant(1 / 128, 128)"}
    inputs: {input: [[130, 60], [100, 100], [101, 100]]}
    outputs: [[[205, 26], [128, 128], [255, 128]]]
