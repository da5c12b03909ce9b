use: [moves]

draw:
  rank: between(1, 6)
  along: between(0, rank - 1)
  parts: pick([2, 3, 1, 4, 5, 6, 11, 17], weights=[10, 6, 1, 2, 2, 1, 1, 1])
  frame: shape(rank, high=4 if parts < 6 else 2)
  extents: >
    shuffled([frame[along]] + [pick([1, 2, 3, 0], weights=[3, 3, 2, 0 if rescaling else 1]) for n in range(parts - 1)])
  rescaling: T == 'uint8' and chance(0.6)
  # With `rescaling`, an input shares nothing with the first, or everything, or all but the zero point.
  kinship: pick(['none', 'all', 'scale'], weights=[3, 1, 1])
  common: quantization(optional=not rescaling)
  output_fitted: rescaling and (kinship == 'none' or chance(0.3))
attrs:
  axis: {draw: "pick([along, along - rank])"}
inputs:
  inputs:
    count: parts
    shape: replaced(frame, along, extents[i])
    quant: >
      common if i == 0 or not rescaling or (kinship == 'all' and i != 1)
      else quant(common.scales[0], between(0, 255)) if kinship == 'scale' else quantization()
    constant: either
outputs:
  output:
    quant: fitted() if output_fitted else inputs[0].quant

rules:
  axis_in_range:
    breaks: [{axis: rank}, {axis: -rank - 1}]
  same_rank:
    breaks: [{when: parts > 1, inputs.shape: "self.shape + [1]"}]
  other_dims_match:
    breaks:
      - {when: parts > 1 and at > 0, inputs.shape: "replaced(self.shape, 0, self.shape[0] + 1)"}
      - {when: parts > 1 and at < rank - 1 and frame.count(1) == 0, inputs.shape: "replaced(self.shape, -1, 1)"}

cover:
  negative_axis: axis < -1
  last_axis_as_minus_one: axis == -1 and output.rank > 1
  middle_axis: prod(output.shape[:at]) > 1 and prod(output.shape[at + 1:]) > 1
  one_input: len(inputs) == 1
  more_than_five_inputs: len(inputs) > 5
  more_than_sixteen_inputs: len(inputs) > 16
  unequal_extents: len(set(lengths) - {0}) > 1 and prod(output.shape[:at]) > 1
  first_input_empty: lengths[0] == 0 and output.size > 0
  inner_input_empty: 0 in lengths[1:-1] and inputs[-1].size > 0
  constant_among_inputs: any(x.constant for x in inputs)
  odd_run_of_nibbles: T == 'int4' and len(inputs) > 1 and prod(inputs[0].shape[at:]) % 2 == 1
  rescaled_and_spread: len(rescaled) > 1 and output.distinct > 16 and output.saturated < 0.1
  rescaled_and_saturated: len(rescaled) > 0 and output.saturated > 0.2
  some_inputs_rescaled: 0 < len(rescaled) < len(inputs)
  only_zero_points_differ: len(rescaled) > 0 and all(x.scale == output.scale for x in inputs)
  ratio_above_one: any(x.scale > output.scale for x in rescaled)
spread:
  axis: [output.rank, axis]
aims:
  rescaled: {T: uint8, rescaling: true, kinship: none, style: generic}
  rescaled_halves: {T: uint8, rescaling: true, kinship: none, style: halves}
  rescaled_limits: {T: uint8, rescaling: true, kinship: none, style: limits}
  rescaled_saturating: {T: uint8, rescaling: true, kinship: none, style: saturating}
  zero_points_differ: {T: uint8, rescaling: true, kinship: scale, output_fitted: false, parts: 2}
  rescaled_rows:
    {T: uint8, rescaling: true, kinship: none, style: generic, pattern: distinct, rank: 2, parts: 3, frame: [50, 61],
     along: 1, extents: [3, 2, 4]}
