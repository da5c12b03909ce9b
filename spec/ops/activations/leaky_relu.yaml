op: LEAKY_RELU
summary: Multiplies the negative elements by alpha.
use: [activation_function]
options: LeakyReluOptions
version: 2 if T == 'int16' else 1
types:
  - T: [float32, uint8, int8, int16]

attrs:
  alpha: {default: 0.0}

undefined:
  zero_times_infinity:
    kind: ambiguous
    when: alpha == 0 and input.has_inf and -inf in input.values
    why: The product is NaN, and a kernel that takes the op for RELU gives 0.
  rescale_overflows:
    kind: past_limit
    when: quantized and not rescale * max(1, abs(alpha)) * 2**input.bits < 2**30
    why: TFLite holds the rescaled code in 32 bits.

ordinary:
  types: {T: [float32, quint8, qint8, qint16]}

tolerance:
  why: A float is one product. In half, each operand is rounded too. An integer is rounded once or twice.
  float: {ulps: 1}
  half: {ulps: 2}
  quantized: {steps: 1, bias: 0.25}

examples:
  halves_in_float64:
    why: The scales' ratio is 5/6, which makes these 2.5 and 7.5. In float32 it is a little less.
    types: {T: int8}
    quant: {input: quant(0.001), output: quant(0.0012)}
    inputs: {input: [3, 9]}
    outputs: [[3, 8]]
  both_signs:
    attrs: {alpha: 0.25}
    inputs: {input: [-8, -1, 0, 3]}
    outputs: [[-2, -0.25, 0, 3]]
  steeper_than_one:
    attrs: {alpha: 2.0}
    inputs: {input: [-3, 3]}
    outputs: [[-6, 3]]
  negative_alpha:
    why: The inputs are −8, −2, 0 and 3.
    types: {T: int8}
    attrs: {alpha: -0.5}
    quant: {input: "quant(0.5, 10)", output: "quant(0.25, -100)"}
    inputs: {input: [-6, 6, 10, 16]}
    outputs: [[-84, -96, -100, -88]]
