op: SQUEEZE
summary: Drops the listed axes of length 1, or all of them when none is listed.
use: [moves, any_type]
options: SqueezeOptions
version: 2 if T == 'string' else 1

draw:
  dims: shuffled(shape(between(0, 3)) + [1] * between(0, 3))
  ones: "[axis for axis in range(len(dims)) if dims[axis] == 1]"
  listed: sample(ones, between(1, len(ones))) if ones and chance(0.75) else []
attrs:
  squeeze_dims:
    default: []
    role: axis
    draw: "[pick([axis, axis - len(dims)]) for axis in listed + (listed[:1] if chance(0.2) else [])]"
inputs:
  input: {type: T, shape: dims, quant: quantization(optional=True), constant: either}
outputs:
  output:
    type: T
    shape: "[dim for axis, dim in enumerate(input.shape) if dim != 1 or (squeeze_dims and axis not in axes)]"
    quant: input.quant

let:
  axes: "[from_start(axis, input.rank) for axis in squeeze_dims]"

rules:
  axes_in_range:
    holds: all(is_axis(axis, input.rank) for axis in squeeze_dims)
    breaks: [{squeeze_dims: "listed + [input.rank]"}, {squeeze_dims: "[-input.rank - 1]"}]
  axes_have_length_one:
    holds: all(input.shape[axis] == 1 for axis in squeeze_dims)
    breaks: [{when: len(ones) < len(dims), squeeze_dims: "listed + [pick([a for a in range(len(dims)) if a not in ones])]"}]

cover:
  all_by_default: squeeze_dims == [] and input.shape.count(1) > 1
  leading_axis_by_default: squeeze_dims == [] and input.rank > 1 and input.shape[0] == 1
  nothing_to_drop: 1 not in input.shape
  keeps_an_axis_of_one: 1 in output.shape
  negative_axis: min(squeeze_dims + [0]) < -1
  repeated_axis: len(set(axes)) < len(axes)
  unsorted_axes: axes != sorted(axes)
  several_axes: len(set(axes)) > 1 and input.size > 1
  to_scalar: output.rank == 0 < input.rank
spread:
  ranks: [input.rank, output.rank]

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
