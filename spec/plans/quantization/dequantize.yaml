use: [each_element]
patterns: [distinct, extremes, wide, specials]

draw:
  dims: shape(rank)
  # A scale for each index of a very long axis would outweigh all the other cases.
  channel_axis: between(0, rank - 1) if rank and max(dims) < 300 and T != 'int16' and chance(0.4) else None
inputs:
  input:
    shape: dims
    quant: quantization_of(T, dims, channel_axis, symmetric=T == 'int16' or chance(0.2))

rules:
  one_scale_per_channel:
    breaks:
      - when: input.bits <= 8 and input.rank > 0
        input.quant: quant([0.5] * (input.shape[0] + 1))

cover:
  both_limits: not input.is_float and input.low in input.values and input.high in input.values
  zero_point_at_a_limit: not input.is_float and input.zero_point in (input.low, input.high)
  difference_leaves_the_type: input.bits == 8 and not per_channel and input.largest / input.scale > 128.5
  channels_first: per_channel and input.quant.axis == 0 < input.rank - 1
  channels_in_the_middle: per_channel and 0 < input.quant.axis < input.rank - 1
  channels_last: per_channel and 0 < input.quant.axis == input.rank - 1
  zero_point_per_channel: len(set(input.zero_points)) > 1
  odd_count_of_nibbles: input.bits == 4 and input.size % 2 == 1
