use: [moves]

draw:
  dims: shuffled(shape(between(0, 3)) + [1] * between(0, 3))
  ones: "[axis for axis in range(len(dims)) if dims[axis] == 1]"
  listed: sample(ones, between(1, len(ones))) if ones and chance(0.75) else []
attrs:
  squeeze_dims: {draw: "[pick([axis, axis - len(dims)]) for axis in listed + (listed[:1] if chance(0.2) else [])]"}
inputs:
  input: {shape: dims, quant: quantization(optional=True), constant: either}

rules:
  axes_in_range:
    breaks: [{squeeze_dims: "listed + [input.rank]"}, {squeeze_dims: "[-input.rank - 1]"}]
  axes_have_length_one:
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
