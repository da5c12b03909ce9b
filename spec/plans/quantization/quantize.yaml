use: [each_element]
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
    quant: >
      grid if from_floats
      else quant(input.scale * (factor if relation == 'coarser' else 1 / pick([factor, 64 * factor])), between(-1000, 1000)) if U == 'int32'
      else quant(input.scale, shifted_zero_point) if relation == 'shifted'
      else pick([quant(input.scale, max(shifted_zero_point - 3, self.low)), quant(input.scale * 1.25, shifted_zero_point)]) if relation == 'nearly_shifted'
      else quant(input.scale * factor, 0 if U == 'int16' else self.low + between(64, 192)) if relation == 'coarser' and input.bits <= self.bits
      else fitted()

rules:
  output_is_quantized:
    breaks: [{output.quant: None}]
  one_scale_per_channel:
    breaks:
      - when: input.is_float and output.bits >= 8 and input.rank > 0
        output.quant: quant([0.5] * (input.shape[0] + 1))

let:
  steps: in_steps(input, output)
  half_steps: halves_in(steps)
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
