op: BROADCAST_TO
summary: Repeats a tensor along new leading axes and along its axes of length 1.
use: [moves]
options: BroadcastToOptions
version: 3 if T in ['int8', 'int16'] else 2
types:
  - T: [float32, float16, bfloat16, float64, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool, complex64,
        complex128]
    I: [int32, int64]
excluded:
  int2: &packed TFLite has no size for an element below a byte, copies nothing and returns the output unwritten.
  int4: *packed
  uint4: *packed

draw:
  target: shape(between(0, 6), high=4) if chance(0.9) else shape(between(7, 8), high=2)
inputs:
  input: {type: T, shape: thinned(target), quant: quantization(optional=True), constant: either}
  shape: {type: I, value: target, constant: either}
outputs:
  output: {type: T, shape: shape.values, quant: input.quant}

let:
  columns: zip(input.shape[::-1], shape.values[::-1])
  repeats: "[own != dim for own, dim in columns[::-1] if dim != 1]"

rules:
  shape_is_a_vector:
    holds: shape.rank == 1
    breaks: [{shape.value: "[[1] + target, [1] + target]"}]
  rank_not_lowered:
    holds: shape.size >= input.rank
    breaks: [{when: input.rank > 0, shape.value: "input.shape[1:]"}]
  dims_not_negative:
    holds: min(shape.values + [0]) >= 0
    breaks: [{when: 0 not in target, shape.value: "[-2] + target"}]
  only_ones_stretch:
    holds: all(own in [1, dim] for own, dim in columns)
    breaks:
      - {when: "input.rank > 0 and input.shape[-1] > 1", shape.value: "replaced(target, -1, pick([2 * target[-1], 1, target[-1] + 1]))"}

cover:
  from_scalar: input.rank == 0 and output.size > 1
  to_scalar: output.rank == 0
  unchanged: input.shape == output.shape and input.size > 1
  new_leading_axes: input.size > 1 and prod(output.shape[:output.rank - input.rank]) > 1
  last_axis_repeats: input.size > 1 and input.shape[-1] == 1 < output.shape[-1]
  middle_axis_repeats: any(repeats[at:at + 3] == [False, True, False] for at in range(len(repeats)))
  repeats_around_a_kept_axis: any(repeats[at:at + 3] == [True, False, True] for at in range(len(repeats)))
  one_to_zero: input.size > 0 and output.size == 0
  past_six_dims: output.rank > 6
spread:
  ranks: [input.rank, output.rank]

examples:
  column:
    inputs: {input: [[1], [2]], shape: [2, 3]}
    outputs: [[[1, 1, 1], [2, 2, 2]]]
  row:
    inputs: {input: [1, 2], shape: [2, 2]}
    outputs: [[[1, 2], [1, 2]]]
  multiple_of_the_dim:
    inputs: {input: [1, 2], shape: [2, 4]}
    breaks: only_ones_stretch
    control: row
