op: PRELU
summary: Keeps positive values and multiplies negative ones by alpha, which is broadcast to the input.
use: [requantized_output]
types:
  - {T: [float32], A: [float32]}
  - {T: [int8, int16], A: [int8]}
  - {T: [uint8], A: [uint8]}
excluded:
  int16: As alpha. TFLite never checks alpha's type, and reads its bytes as int8 ones.

draw:
  # The root of the largest float: products stay finite.
  bound: 1e19
  quantized: T != 'float32'
inputs:
  x:
    type: T
    shape: shape(pick([4, 0, 1, 2, 3, 5, 6], weights=[4, 1, 2, 2, 2, 1, 1]))
    quant: quantization()
    value: data() if quantized else data(low=-bound, high=bound)
    constant: either
  alpha:
    type: A
    shape: pick([x.shape[-1:], thinned(x.shape), x.shape], weights=[2, 4, 1])
    quant: quantization(low=2**-10, high=2**-5)
    value: data() if quantized else data(low=-bound, high=bound)
    constant: either
outputs:
  output: {type: T, shape: x.shape, quant: fitted(low=x.scale / 256) if quantized else None}

let:
  met: first_pairs(x, alpha)
  factors: "[x.scale / output.scale, x.scale * alpha.scale / output.scale]"
rules:
  shapes_broadcast:
    holds: broadcastable(x.shape, alpha.shape)
    breaks:
      - {when: "x.rank > 0 and x.shape[-1] > 1", alpha.shape: "[x.shape[-1] + 1]"}
      - {when: "x.rank > 1 and 1 < x.shape[0] != x.shape[-1] > 1", alpha.shape: "x.shape[:1]"}
undefined:
  input_broadcast:
    when: broadcast(x.shape, alpha.shape) != x.shape
    why: TFLite broadcasts only alpha; a backend that broadcasts both ways is not wrong.
  quantization_missing:
    when: not x.is_float and any(len(each.scales) != 1 for each in [x, alpha, output])
    why: TFLite needs one scale for each operand.
  left_shift_overflows:
    when: x.quant is not None and max(1, alpha.largest) * x.largest / output.scale >= 2**30
    why: TFLite shifts left in 32 bits before it rescales, and the overflow has no defined result.

tolerance:
  why: A float is rounded once, and a quantized value is rescaled once.
  float: {ulps: 1}
  quantized: {steps: 1, bias: 0.25, bias_when: all(not 0.125 <= factor < 0.5 for factor in factors)}

cover:
  alpha_per_channel: x.rank > 1 and 1 < alpha.size == x.shape[-1] == alpha.shape[-1] < x.size
  alpha_per_element: 1 < alpha.size == x.size
  single_alpha: alpha.size == 1 < x.size
  scalar_alpha: alpha.rank == 0 < x.rank
  alpha_shared_along_last_axis: alpha.size > 1 and alpha.shape[-1] < x.shape[-1]
  alpha_of_lower_rank: 1 < alpha.rank < x.rank and alpha.size > 1
  alpha_above_one: any(a < 0 and b > 1 for a, b in met)
  negative_alpha: any(a < 0 and b < 0 for a, b in met)
  alpha_zero_point: alpha.zero_point != 0
  multiplier_above_one: x.quant is not None and factors[0] > 1
spread:
  loop: [T, alpha.size == 1, alpha.size == x.size, alpha.constant]
  rank_gap: x.rank - alpha.rank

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
