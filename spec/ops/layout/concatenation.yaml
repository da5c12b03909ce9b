op: CONCATENATION
summary: Joins tensors along one axis. uint8 inputs are rescaled to the output's quantization.
options: ConcatenationOptions
version: >
  6 if T == 'float16' else 5 if T == 'int4' else 4 if T == 'uint32'
  else 3 if T == 'int16' else 2 if T == 'int8' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, uint8, int4, int8, int16, int32, uint32, int64, bool]

inputs:
  inputs: {type: T, variadic: true}
outputs:
  output:
    type: T
    shape: replaced(inputs[0].shape, at, sum(lengths)) if inputs[0].rank else [len(inputs)]
attrs:
  axis: {default: 0, role: axis}
  fused_activation_function: {enum: ActivationFunctionType, default: NONE}

let:
  at: from_start(axis, max(inputs[0].rank, 1))
  lengths: "[x.shape[at] for x in inputs]"
  rescaled: "[x for x in inputs if (x.scale, x.zero_point) != (output.scale, output.zero_point)]"
rules:
  axis_in_range:
    holds: is_axis(axis, max(inputs[0].rank, 1))
  same_rank:
    holds: all(x.rank == inputs[0].rank for x in inputs)
  other_dims_match:
    holds: all(a == b for x in inputs for d, (a, b) in enumerate(zip(x.shape, inputs[0].shape)) if d != at)
undefined:
  fused_activation:
    kind: past_limit
    when: fused_activation_function != 'NONE'
    why: The options have the field, but TFLite refuses any activation here; a backend that applies it is not wrong.
  scalars:
    kind: past_limit
    when: inputs[0].rank == 0
    why: TFLite joins scalars only when all of them are constant, and a converter folds such a node away.
  rescaling_other_than_uint8:
    kind: past_limit
    when: len(rescaled) > 0 and (T != 'uint8' or any(x.quant is None for x in inputs + [output]))
    why: >
      TFLite rescales quantized uint8 alone. It refuses unequal int8 scales and copies int16 codes as they are, and
      a backend that rescales those too is not wrong.

ordinary:
  types: {T: [float32, float16, uint8, int8, int16, int32, uint32, int64, bool, quint8, qint4, qint8]}
  rescales: [uint8]

tolerance:
  why: A rescaled code is rounded once. Where no input is rescaled, codes are only moved.
  quantized: {steps: 1 if rescaled else 0, bias: 0.25, bias_when: len(rescaled) == len(inputs)}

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
