op: SQUARED_DIFFERENCE
summary: The square of the difference of two tensors, with broadcasting.
use: [broadcasting, quantized_pair]
options: SquaredDifferenceOptions
version: 2 if T == 'int8' else 1
types:
  - T: [float32, int8, int32]

let:
  span: result_span('difference', x, y)
  # Output steps per squared step of the common scale on which the operands are subtracted.
  gain: (max(x.scale, y.scale) / 64) ** 2 / output.scale
undefined:
  integer_overflow:
    kind: ambiguous
    when: T == 'int32' and max(-span[0], span[1]) ** 2 > x.high
    why: Signed overflow has no defined result in TFLite's C++.
  output_finer_than_common_scale:
    kind: past_limit
    when: T == 'int8' and gain >= 1
    why: TFLite's fixed-point scheme needs an output multiplier below 1.

ordinary:
  types: {T: [float32, int32, qint8]}
  holds:
    broadcasts_up_to_rank_4: not wide_broadcast

tolerance:
  why: >
    Squaring doubles a float difference's rounding error and adds its own. In half, each operand is rounded too. A
    quantized difference is up to 1.5 common steps off and, unless the output saturates, at most sqrt(256 / gain) of
    them large. Where that can reach half a step, it is a bias of its own.
  float: {ulps: 2, floor: 2**-148}
  half: {ulps: 4}
  quantized: {steps: floor(1.25 + 3 * sqrt(256 * gain) + 2.25 * gain), bias: 0.25, bias_when: gain < 1e-4}

examples:
  column_and_row:
    inputs: {x: [[1], [-2]], y: [1, 4]}
    outputs: [[[0, 9], [9, 36]]]
  close_and_large:
    inputs: {x: [10001, 4097.5], y: [10000, 4097]}
    outputs: [[1, 0.25]]
  unequal_scales:
    why: (3 − 1)² is 16 steps of 0.25, and (−1 − 2)² is 36.
    types: {T: int8}
    quant: {x: "quant(0.5, 1)", y: "quant(0.25, -1)", output: "quant(0.25, -128)"}
    inputs: {x: [7, -1], y: [3, 7]}
    outputs: [[-112, -92]]
