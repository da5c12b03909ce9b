op: SQUEEZE
summary: Drops the listed axes of length 1, or all of them when none is listed.
use: [any_type]
options: SqueezeOptions
version: 2 if T == 'string' else 1
moves: true

inputs:
  input: {type: T}
outputs:
  output:
    type: T
    shape: "[dim for axis, dim in enumerate(input.shape) if dim != 1 or (squeeze_dims and axis not in axes)]"
    quantized_as: input
attrs:
  squeeze_dims: {default: [], role: axis}

let:
  axes: "[from_start(axis, input.rank) for axis in squeeze_dims]"
rules:
  axes_in_range:
    holds: all(is_axis(axis, input.rank) for axis in squeeze_dims)
  axes_have_length_one:
    holds: all(input.shape[axis] == 1 for axis in squeeze_dims)

ordinary:
  types: {T: any}

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_SQUEEZE, which gives the shape [1] where TFLite gives a scalar.
    types: [{T: [float32, float16, uint8, int8]}]
    takes: input.rank <= 4 and (len(set(axes)) or input.shape.count(1)) < input.rank

examples:
  all_by_default:
    inputs: {input: [[[1], [2]]]}
    outputs: [[1, 2]]
  last_axis_only:
    attrs: {squeeze_dims: [-1]}
    inputs: {input: [[[1], [2]]]}
    outputs: [[[1, 2]]]
  to_scalar:
    inputs: {input: [[7]]}
    outputs: [7]
  axis_of_two:
    attrs: {squeeze_dims: [1]}
    inputs: {input: [[[1], [2]]]}
    breaks: axes_have_length_one
    control: last_axis_only
