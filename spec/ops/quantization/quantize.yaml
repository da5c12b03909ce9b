op: QUANTIZE
summary: Turns floats into codes, or codes into those of another quantization, saturating at the type's limits.
use: [each_element]
options: QuantizeOptions
version: >
  5 if U == 'uint4' else 4 if U == 'int4' else 3 if per_channel else 2 if U == 'int16' else 1
types:
  - {T: [float32], U: [int8, uint8, int16, int4, uint4]}
  - {T: [int8, uint8], U: [int8, uint8, int16]}
  - {T: [int16], U: [int8, int16, int32]}
  - {T: [int32], U: [int8, int16]}
excluded:
  float16: Only LiteRT has this kernel. TensorFlow's interpreter refuses it, so no golden would have a witness.
patterns: [distinct, extremes, wide, specials]

draw:
  dims: shape(rank)
  from_floats: T == 'float32'
  # A scale for each index of a very long axis would outweigh all the other cases.
  channel_axis: between(0, rank - 1) if rank and max(dims) < 300 and '4' not in U and chance(0.3) else None
  grid: quantization_of(U, dims, channel_axis, symmetric=U == 'int16' and chance(0.7))
  # `shifted` is the usual conversion between int8 and uint8. `nearly_shifted` differs from it in one parameter.
  relation: >
    pick(['fitted', 'shifted', 'nearly_shifted', 'coarser'], weights=[5, 1, 1, 2])
    if T in ('int8', 'uint8') and U != 'int16' else pick(['fitted', 'coarser'], weights=[3, 1])
  shifted_zero_point: input.zero_point - input.low + type_limits(U)[0]
  factor: pick([2, 4, 8]) if style == 'halves' else log_real(1.1, 12)
  # An int32 stays as near to its zero point as a fixed-point product needs. Far from 0, float32 cannot tell them apart.
  wide_zero_point: pick([0, between(2**29, 2**30) * pick([1, -1])])
  reach: pick([100, 2**20, 2**30 - 1])
inputs:
  input:
    shape: dims
    quant: >
      quant(log_real(2**-20, 2**-10), wide_zero_point) if T == 'int32'
      else quantization(symmetric=T == 'int16' and (U == 'int16' or chance(0.7)))
    value: >
      data(low=wide_zero_point - reach, high=wide_zero_point + reach) if T == 'int32'
      else data() if not from_floats
      else across_codes(type_limits(U)[0], type_limits(U)[1], grid) if pattern == 'distinct'
      else data() if pattern == 'specials' or chance(0.3) else data(low=-2000, high=2000)
outputs:
  output:
    type: U
    quant: >
      grid if from_floats
      else quant(input.scale * (factor if relation == 'coarser' else 1 / pick([factor, 64 * factor])), between(-1000, 1000)) if U == 'int32'
      else quant(input.scale, shifted_zero_point) if relation == 'shifted'
      else pick([quant(input.scale, max(shifted_zero_point - 3, self.low)), quant(input.scale * 1.25, shifted_zero_point)]) if relation == 'nearly_shifted'
      else quant(input.scale * factor, 0 if U == 'int16' else self.low + between(64, 192)) if relation == 'coarser' and input.bits <= self.bits
      else fitted()

let:
  per_channel: len(output.scales) > 1
  multiplier: 1 if input.is_float else input.scale / output.scale
  steps: in_steps(input, output)
  half_steps: halves_in(steps)
rules:
  output_is_quantized:
    holds: output.quant is not None
    breaks: [{output.quant: None}]
  one_scale_per_channel:
    holds: not per_channel or (output.quant.axis < input.rank and len(output.scales) == input.shape[output.quant.axis])
    breaks:
      - when: input.is_float and output.bits >= 8 and input.rank > 0
        output.quant: quant([0.5] * (input.shape[0] + 1))
unchecked:
  codes_have_one_scale:
    holds: input.is_float or (len(input.scales) == 1 and not per_channel)
    why: TFLite requantizes per tensor, and reads the scale of any other tensor as 0.
undefined:
  not_a_number:
    when: input.has_nan
    why: NaN has no code. TFLite converts it to an integer, which C leaves undefined.
  int16_zero_point:
    when: T == U == 'int16' and (input.zero_point != 0 or output.zero_point != 0)
    why: From int16 to int16, TFLite takes only symmetric tensors; a backend that does more is not wrong.
  four_bits_per_channel:
    when: per_channel and output.bits == 4
    why: TFLite has one scale for a 4-bit output; a backend that does more is not wrong.
tolerance:
  why: >
    A kernel may multiply by the scale's reciprocal, send halves either way, or round a fixed-point product once or
    twice. With equal scales there is nothing to round.
  quantized:
    steps: 1 if input.is_float or multiplier != 1 else 0
    bias: 0.25
    bias_when: not per_channel and not 0.25 <= multiplier <= 0.5

cover:
  outputs_spread: output.distinct >= 12 and output.saturated < 0.2
  saturates_at_both_ends: output.distinct > 3 and output.saturated > 0.2 and output.low in output.values and output.high in output.values
  zero_point_at_a_limit: output.zero_point in (output.low, output.high)
  float_halves_of_both_signs: input.is_float and len(half_steps) > 3 and min(half_steps) < 0 < max(half_steps)
  float_beside_a_half: input.is_float and len(almost_halves_in(steps, 2**-23)) > 0
  code_halves_of_both_signs: not input.is_float and len(half_steps) > 3 and min(half_steps) < 0 < max(half_steps)
  far_past_the_codes: 2**16 < input.largest / output.scale < 2**30 and U != 'int32'
  channels_first: per_channel and output.quant.axis == 0 < input.rank - 1
  channels_in_the_middle: per_channel and 0 < output.quant.axis < input.rank - 1
  channels_last: per_channel and 0 < output.quant.axis == input.rank - 1
  zero_point_per_channel: len(set(output.zero_points)) > 1
  only_signedness_changes: T != U and input.bits == output.bits == 8 and multiplier == 1 and input.zero_point - input.low == output.zero_point - output.low
  only_zero_point_changes: not input.is_float and multiplier == 1 and input.zero_point - input.low != output.zero_point - output.low
  multiplier_above_one: multiplier > 1
  multiplier_below_a_quarter: multiplier < 0.25
  odd_count_of_nibbles: output.bits == 4 and input.size % 2 == 1
aims:
  float_halves: {T: float32, U: int8, style: halves, pattern: distinct, dims: [95], channel_axis: None}
  code_halves: {T: int8, U: int8, style: halves, pattern: distinct, relation: coarser, dims: [95]}
  # The conversions at the ends of most quantized models, long enough for every vector loop and for the bias check.
  floats_to_int8: {T: float32, U: int8, style: generic, pattern: distinct, dims: [3, 117], channel_axis: None}
  floats_to_uint8: {T: float32, U: uint8, style: generic, pattern: distinct, dims: [3, 117], channel_axis: None}
  floats_saturate: {T: float32, U: int8, style: saturating, pattern: distinct, dims: [95], channel_axis: None}
  uint8_to_int8: {T: uint8, U: int8, pattern: distinct, relation: shifted, dims: [95]}
  int8_to_uint8: {T: int8, U: uint8, pattern: distinct, relation: shifted, dims: [95]}

examples:
  halves_go_away_from_zero:
    quant: {output: "quant(0.5, -1)"}
    inputs: {input: [-1.25, -0.75, -0.25, 0.25, 0.75, 1.25]}
    outputs: [[-4, -3, -2, 0, 1, 2]]
  beside_halves:
    quant: {output: quant(1)}
    inputs: {input: [0.5 - 2**-25, 0.5 + 2**-24, -0.5 + 2**-25, -0.5 - 2**-24, 2.5 - 2**-22, -2.5 + 2**-22]}
    outputs: [[0, 1, 0, -1, 2, -2]]
  saturates:
    types: {U: uint8}
    quant: {output: "quant(0.5, 128)"}
    inputs: {input: [-1000, -64, 63.5, 64, 40000]}
    outputs: [[0, 0, 255, 255, 255]]
  far_past_the_codes:
    quant: {output: quant(1)}
    inputs: {input: [3e+9, -3e+9, inf, -inf]}
    outputs: [[127, -128, 127, -128]]
  per_channel:
    quant: {output: "quant([1, 0.5, 0.25], 0, 1)"}
    inputs: {input: [[1, 1, 1], [-2, -2, -2]]}
    outputs: [[[1, 2, 4], [-2, -4, -8]]]
  empty_per_channel:
    quant: {output: "quant([1, 0.5])"}
    shapes: {input: [2, 0], output: [2, 0]}
    inputs: {input: []}
    outputs: [[]]
  uint8_to_int8:
    types: {T: uint8, U: int8}
    quant: {input: "quant(0.1, 130)", output: "quant(0.1, 2)"}
    inputs: {input: [0, 130, 255]}
    outputs: [[-128, 2, 127]]
  huge_int32_saturates:
    types: {T: int32, U: int16}
    quant: {input: quant(1), output: quant(1)}
    inputs: {input: [2**30, -2**30 - 1, 5]}
    outputs: [[32767, -32768, 5]]
