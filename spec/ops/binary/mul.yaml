op: MUL
summary: Multiplies two tensors, with broadcasting and a fused activation.
use: [arithmetic]
options: MulOptions
version: >
  8 if T == 'float16' else 7 if T == 'uint32' or T == 'int16' and not x.quant else 6 if T == 'complex64'
  else 5 if T == 'int64' else 4 if T == 'int16' else 3 if x.quant and f32(factor) >= 1 else 2 if T == 'int8' else 1
types:
  - {T: [float32], U: [float32]}
  - {T: [float16], U: [float16]}
  - {T: [int8], U: [int8]}
  - {T: [uint8], U: [uint8]}
  - {T: [int16], U: [int16, int8, uint8]}
  - {T: [int32], U: [int32]}
  - {T: [uint32], U: [uint32]}
  - {T: [int64], U: [int64]}
  - {T: [complex64], U: [complex64]}

outputs:
  output: {type: U}

let:
  factor: x.scale * y.scale / output.scale
rules:
  no_activation_on_complex:
    holds: T != 'complex64' or not activated
undefined:
  int16_zero_point:
    kind: past_limit
    when: T == 'int16' and (x.zero_point or y.zero_point or U == 'int16' and output.zero_point)
    why: TFLite takes symmetric 16-bit quantization only.
  narrowing_limit:
    kind: past_limit
    when: T != U and not (x.shape == y.shape and x.scale == y.scale == 2**-15 and output.scale == 2**-7)
    why: From 16 bits to 8, TFLite assumes equal shapes and fractions of 1, whatever the scales say.
  negative_bound_for_unsigned:
    kind: ambiguous
    when: T == 'uint32' and fused_activation_function == 'RELU_N1_TO_1'
    why: The type cannot hold the bound of −1.
  complex_overflow:
    kind: ambiguous
    when: T == 'complex64' and (x.has_inf or y.has_inf or x.has_nan or y.has_nan or 2 * x.largest * y.largest > x.high)
    why: Complex products recover from infinite partial products in different ways.

ordinary:
  types:
    T: [float32, float16, int16, int32, uint32, int64, complex64, qint8, quint8, qint16]
    U: [float32, float16, int16, int32, uint32, int64, complex64, qint8, quint8, qint16]
  holds:
    one_type: T == U

tolerance:
  why: >
    A float is rounded once; each part of a complex product is a sum of two. In half, each operand is rounded too. A
    quantized product is rescaled once. Double rounding is itself biased by a quarter step for a multiplier from 1/4 to
    1/2, so that has no bias check.
  float: {ulps: 1, terms: 2 if T == 'complex64' else 0}
  half: {ulps: 2}
  quantized: {steps: 1, bias: 0.25, bias_when: not 0.25 <= factor < 0.5}

examples:
  outer_product:
    inputs: {x: [[2], [-3]], y: [1, 2, 3]}
    outputs: [[[2, 4, 6], [-3, -6, -9]]]
  multiplier_above_one:
    why: 1.5 × 1 is 24 steps of 1/16, and −1 × 0.25 is −4.
    types: {T: int8, U: int8}
    quant: {x: "quant(0.5, 1)", y: "quant(0.25, -1)", output: "quant(1 / 16, 10)"}
    inputs: {x: [4, -1, 127], y: [3, 0, 127]}
    outputs: [[34, 6, 127]]
  multiplier_in_float64:
    why: −22116.4997 steps. A multiplier worked out in float32 lands on the other side of the half.
    types: {T: int16, U: int16}
    quant: {x: quant(0.001), y: quant(0.001), output: quant(0.033)}
    inputs: {x: [-28224], y: [25859]}
    outputs: [[-22116]]
  complex:
    types: {T: complex64, U: complex64}
    inputs: {x: [1 + 2j], y: [3 + 4j]}
    outputs: [[-5 + 10j]]
  infinite_product:
    inputs: {x: [inf, -3e38], y: [2]}
    outputs: [[inf, -inf]]
  nan_stays:
    inputs: {x: [nan, inf, 2], y: [1, 0, 3]}
    outputs: [[nan, nan, 6]]
  integers_wrap:
    types: {T: int32, U: int32}
    inputs: {x: [2**16 + 1, 2**30], y: [2**16, 2]}
    outputs: [[2**16, -2**31]]
  far_past_saturation:
    types: {T: int8, U: int8}
    quant: {x: quant(1), y: quant(1), output: "quant(0.125, 3)"}
    inputs: {x: "[127] * 16", y: "[127] * 16"}
    outputs: ["[127] * 16"]
  left_shift_overflows:
    types: {T: int16, U: int16}
    quant: {x: quant(1), y: quant(1), output: quant(0.5)}
    inputs: {x: [30000, 3], y: [30000, 4]}
    outputs: [[32767, 24]]
