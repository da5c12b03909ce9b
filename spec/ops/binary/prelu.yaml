op: PRELU
summary: Keeps positive values and multiplies negative ones by alpha, which is broadcast to the input.
types:
  - {T: [float32], A: [float32]}
  - {T: [int8, int16], A: [int8]}
  - {T: [uint8], A: [uint8]}
excluded:
  int16: As alpha. TFLite never checks alpha's type, and reads its bytes as int8 ones.

inputs:
  x: {type: T}
  alpha: {type: A, part: weights}
outputs:
  output: {type: T, shape: x.shape}

let:
  factors: "[x.scale / output.scale, x.scale * alpha.scale / output.scale]"
rules:
  shapes_broadcast:
    role: broadcast
    holds: broadcastable(x.shape, alpha.shape)
undefined:
  input_broadcast:
    kind: past_limit
    when: broadcast(x.shape, alpha.shape) != x.shape
    why: TFLite broadcasts only alpha; a backend that broadcasts both ways is not wrong.
  quantization_missing:
    kind: ambiguous
    when: not x.is_float and any(len(each.scales) != 1 for each in [x, alpha, output])
    why: TFLite needs one scale for each operand.
  left_shift_overflows:
    kind: past_limit
    when: x.quant is not None and max(1, alpha.largest) * x.largest / output.scale >= 2**30
    why: TFLite shifts left in 32 bits before it rescales, and the overflow has no defined result.

ordinary:
  types: {T: [float32, qint8, quint8], A: [float32, qint8, quint8]}
  # The 8-bit rules do not count alpha among the symmetric weights, and the kernel honours its zero point.
  symmetric_weights: false
  holds:
    broadcasts_up_to_rank_4: x.shape == alpha.shape or x.rank <= 4

tolerance:
  why: >
    A float is rounded once. In half, each operand is rounded too. A quantized value is rescaled once. Double rounding
    is itself biased by a quarter step for a multiplier from 1/4 to 1/2, so that has no bias check.
  float: {ulps: 1}
  half: {ulps: 2}
  quantized: {steps: 1, bias: 0.25, bias_when: all(not 0.25 <= factor < 0.5 for factor in factors)}

examples:
  per_channel:
    inputs: {x: [[4, -4, -4], [-2, 2, 0]], alpha: [0.25, 2, -1]}
    outputs: [[[4, -8, 4], [-0.5, 2, 0]]]
  unequal_scales:
    why: 3 is 12 steps of 0.25, and −2 × 0.5 is −4.
    types: {T: int8, A: int8}
    quant: {x: "quant(0.5, 10)", alpha: "quant(0.125, -1)", output: "quant(0.25, -3)"}
    inputs: {x: [16, 6, 10], alpha: [3]}
    outputs: [[9, -7, -3]]
  multiplier_in_float64:
    why: −31043.4952 steps. A multiplier worked out in float32 lands on the other side of the half.
    types: {T: int16, A: int8}
    quant: {x: quant(0.001), alpha: quant(0.001), output: quant(0.00013)}
    inputs: {x: [-32029], alpha: [126]}
    outputs: [[-31043]]
