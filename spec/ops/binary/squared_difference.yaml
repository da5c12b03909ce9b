op: SQUARED_DIFFERENCE
summary: The square of the difference of two tensors, with broadcasting.
use: [broadcasting, quantized_pair, requantized_output]
options: SquaredDifferenceOptions
version: 2 if T == 'int8' else 1
types:
  - T: [float32, int8, int32]

draw:
  # Half the root of the type's limit: the square fits.
  bound: 23170 if T == 'int32' else pick([9e18, 3e38], weights=[8, 1])
  # Large integers are fine while they are close to each other.
  centre: pick([0, 2**31 - 1 - bound, -2**31 + bound, 2**26], weights=[4, 1, 1, 1]) if T == 'int32' else 0
inputs:
  x:
    quant: quantization(low=fine_scale, high=coarse_scale)
    value: data() if T == 'int8' else data(low=centre - bound, high=centre + bound)
  y:
    quant: quantization(low=fine_scale, high=coarse_scale)
    value: >
      data() if T == 'int8' else echoes(x, data(low=-bound, high=bound)) if self.is_float and chance(0.3)
      else data(low=centre - bound, high=centre + bound)
outputs:
  output: {quant: "fitted(low=max(x.scale, y.scale) ** 2 / 16) if T == 'int8' else None"}

let:
  span: result_span('difference', x, y)
  # Output steps per squared step of the common scale on which the operands are subtracted.
  gain: (max(x.scale, y.scale) / 64) ** 2 / output.scale
undefined:
  integer_overflow:
    when: T == 'int32' and max(-span[0], span[1]) ** 2 > x.high
    why: Signed overflow has no defined result in TFLite's C++.
  output_finer_than_common_scale:
    when: T == 'int8' and gain >= 1
    why: TFLite's fixed-point scheme needs an output multiplier below 1.

tolerance:
  why: >
    Squaring doubles a float difference's rounding error and adds its own. A quantized difference is up to 1.5 common
    steps off and, unless the output saturates, at most sqrt(256 / gain) of them large.
  float: {ulps: 2, floor: 2**-148}
  quantized: {steps: floor(1.25 + 3 * sqrt(256 * gain) + 2.25 * gain), bias: 0.25, bias_when: gain < 1e-5}

cover:
  close_floats: x.is_float and any(0 < abs(a - b) < 1e-3 * abs(a) for a, b in met)
  square_past_24_bits: T == 'int32' and output.largest > 2**24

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
