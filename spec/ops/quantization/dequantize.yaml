op: DEQUANTIZE
summary: Turns codes into the floats that they stand for, or widens float16.
use: [each_element]
options: DequantizeOptions
version: >
  8 if T == 'uint4' else 6 if T == 'int4' else 3 if T in ('int16', 'float16')
  else (5 if per_channel else 2) if T == 'int8' else 1
types:
  - T: [int8, uint8, int16, int4, uint4, float16]
excluded:
  int2: The interpreter takes it only as a constant, and a golden's model needs an input to feed.
patterns: [distinct, extremes, wide, specials]

draw:
  dims: shape(rank)
  # A scale for each index of a very long axis would outweigh all the other cases.
  channel_axis: between(0, rank - 1) if rank and max(dims) < 300 and T != 'int16' and chance(0.4) else None
inputs:
  input:
    shape: dims
    quant: quantization_of(T, dims, channel_axis, symmetric=T == 'int16' or chance(0.2))
outputs:
  output: {type: float32}

let:
  per_channel: len(input.scales) > 1
  offset: max([abs(scale * zero_point) for scale, zero_point in zip(input.scales, input.zero_points)] + [0])
rules:
  one_scale_per_channel:
    holds: not per_channel or (input.quant.axis < input.rank and len(input.scales) == input.shape[input.quant.axis])
    breaks:
      - when: input.bits <= 8 and input.rank > 0
        input.quant: quant([0.5] * (input.shape[0] + 1))
unchecked:
  integers_are_quantized:
    holds: input.is_float or input.quant is not None
    why: Codes mean nothing without a scale. TFLite reads a missing one as 0.
undefined:
  int16_beyond_one_symmetric_scale:
    when: T == 'int16' and (per_channel or input.zero_point != 0)
    why: TFLite takes int16 with one scale and a zero point of 0; a backend that does more is not wrong.
tolerance:
  why: >
    One product. A kernel may instead compute scale × code − scale × zero point, which rounds two products of the
    zero point's size. Widening a float16 is exact.
  float: {ulps: 0 if input.is_float else 1, floor: offset * 2**-23}

cover:
  both_limits: not input.is_float and input.low in input.values and input.high in input.values
  zero_point_at_a_limit: not input.is_float and input.zero_point in (input.low, input.high)
  difference_leaves_the_type: input.bits == 8 and not per_channel and input.largest / input.scale > 128.5
  channels_first: per_channel and input.quant.axis == 0 < input.rank - 1
  channels_in_the_middle: per_channel and 0 < input.quant.axis < input.rank - 1
  channels_last: per_channel and 0 < input.quant.axis == input.rank - 1
  zero_point_per_channel: len(set(input.zero_points)) > 1
  odd_count_of_nibbles: input.bits == 4 and input.size % 2 == 1

examples:
  codes:
    quant: {input: "quant(0.5, 100)"}
    inputs: {input: [-128, 0, 100, 127]}
    outputs: [[-114, -50, 0, 13.5]]
  per_channel:
    quant: {input: "quant([1, 0.5, 0.25], 0, 1)"}
    inputs: {input: [[4, 4, 4], [-8, -8, -8]]}
    outputs: [[[4, 2, 1], [-8, -4, -2]]]
  empty_per_channel:
    quant: {input: "quant([1, 0.5])"}
    shapes: {input: [2, 0], output: [2, 0]}
    inputs: {input: []}
    outputs: [[]]
  nibbles:
    types: {T: int4}
    quant: {input: "quant(0.25, -1)"}
    inputs: {input: [-8, 7, -1]}
    outputs: [[-1.75, 2, 0]]
  float16_specials:
    types: {T: float16}
    inputs: {input: [2**-24, -0.0, 65504, -inf, nan]}
    outputs: [[2**-24, -0.0, 65504, -inf, nan]]
