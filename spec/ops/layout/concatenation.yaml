op: CONCATENATION
summary: Joins tensors along one axis. uint8 inputs are rescaled to the output's quantization.
use: [moves]
options: ConcatenationOptions
version: >
  6 if T == 'float16' else 5 if T == 'int4' else 4 if T == 'uint32'
  else 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, bfloat16, uint8, int4, int8, int16, int32, uint32, int64, bool]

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
  axis: {default: 0, role: axis, draw: "pick([along, along - rank])"}
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}
inputs:
  inputs:
    count: parts
    type: T
    shape: replaced(frame, along, extents[i])
    quant: >
      common if i == 0 or not rescaling or (kinship == 'all' and i != 1)
      else quant(common.scales[0], between(0, 255)) if kinship == 'scale' else quantization()
    constant: either
outputs:
  output:
    type: T
    shape: replaced(inputs[0].shape, at, sum(lengths)) if inputs[0].rank else [len(inputs)]
    quant: fitted() if output_fitted else inputs[0].quant
aims:
  rescaled: {T: uint8, rescaling: true, kinship: none, style: generic}
  rescaled_halves: {T: uint8, rescaling: true, kinship: none, style: halves}
  rescaled_limits: {T: uint8, rescaling: true, kinship: none, style: limits}
  rescaled_saturating: {T: uint8, rescaling: true, kinship: none, style: saturating}
  zero_points_differ: {T: uint8, rescaling: true, kinship: scale, output_fitted: false, parts: 2}
  rescaled_rows:
    {T: uint8, rescaling: true, kinship: none, style: generic, pattern: distinct, rank: 2, parts: 3, frame: [50, 61],
     along: 1, extents: [3, 2, 4]}

let:
  at: from_start(axis, max(inputs[0].rank, 1))
  lengths: "[x.shape[at] for x in inputs]"
  rescaled: "[x for x in inputs if (x.scale, x.zero_point) != (output.scale, output.zero_point)]"

rules:
  axis_in_range:
    holds: is_axis(axis, max(inputs[0].rank, 1))
    breaks: [{axis: rank}, {axis: -rank - 1}]
  same_rank:
    holds: all(x.rank == inputs[0].rank for x in inputs)
    breaks: [{when: parts > 1, inputs.shape: "self.shape + [1]"}]
  other_dims_match:
    holds: all(a == b for x in inputs for d, (a, b) in enumerate(zip(x.shape, inputs[0].shape)) if d != at)
    breaks:
      - {when: parts > 1 and at > 0, inputs.shape: "replaced(self.shape, 0, self.shape[0] + 1)"}
      - {when: parts > 1 and at < rank - 1 and frame.count(1) == 0, inputs.shape: "replaced(self.shape, -1, 1)"}
undefined:
  fused_activation:
    when: fused_activation_function != 'NONE'
    why: The options have the field, but TFLite refuses any activation here; a backend that applies it is not wrong.
  scalars:
    when: inputs[0].rank == 0
    why: TFLite joins scalars only when all of them are constant, and a converter folds such a node away.
  rescaling_other_than_uint8:
    when: len(rescaled) > 0 and (T != 'uint8' or any(x.quant is None for x in inputs + [output]))
    why: >
      TFLite rescales quantized uint8 alone. It refuses unequal int8 scales and copies int16 codes as they are, and
      a backend that rescales those too is not wrong.

tolerance:
  why: A rescaled code is rounded once. Where no input is rescaled, codes are only moved.
  quantized: {steps: 1 if rescaled else 0, bias: 0.25, bias_when: len(rescaled) == len(inputs)}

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

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_CONCATENATION, which rescales int8 inputs too.
    types: [{T: [float32, float16, uint8, int8]}]
    takes: inputs[0].rank <= 4 and axis >= 0

examples:
  rows:
    inputs: {inputs: [[[1, 2]], [[3, 4], [5, 6]]]}
    outputs: [[[1, 2], [3, 4], [5, 6]]]
  columns:
    attrs: {axis: -1}
    inputs: {inputs: [[[1], [2]], [[3, 4], [5, 6]]]}
    outputs: [[[1, 3, 4], [2, 5, 6]]]
  rescaled:
    why: The reals are -5, 1.5 and 2, 300, -20. The last two saturate.
    types: {T: uint8}
    quant: {inputs: ["quant(0.5, 10)", "quant(2, 50)"], output: "quant(0.25, 40)"}
    inputs: {inputs: [[0, 13], [51, 200, 40]]}
    outputs: [[20, 46, 48, 255, 0]]
  rescaled_halves:
    why: -1.5, -0.5, 0.5 and 1.5 steps round away from zero.
    types: {T: uint8}
    quant: {inputs: ["quant(0.5, 3)", "quant(1, 100)"], output: "quant(1, 100)"}
    inputs: {inputs: [[0, 2, 4, 6], [7]]}
    outputs: [[98, 99, 101, 102, 7]]
  unequal_widths:
    inputs: {inputs: [[[1]], [[3, 4], [5, 6]]]}
    breaks: other_dims_match
    control: rows
