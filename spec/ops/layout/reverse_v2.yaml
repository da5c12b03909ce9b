op: REVERSE_V2
summary: Reverses a tensor along the listed axes.
use: [moves]
options: ReverseV2Options
version: 3 if T == 'int8' else 2 if T == 'bool' else 1
types:
  - T: [float32, float16, bfloat16, uint8, int8, int16, int32, int64, bool]

draw:
  rank: 8 if T == 'float32' and chance(0.1) else pick([1, 2, 3, 4, 5, 6], weights=[2, 3, 4, 4, 2, 2])
  dims: shape(rank)
  span: 1 if chance(0.5) else between(1, rank)
  first: between(0, rank - span)
inputs:
  input: {type: T, shape: dims, quant: quantization(optional=True)}
  axis:
    type: int32
    value: "[pick([at, at - rank]) for at in shuffled(range(first, first + span))]"
    constant: either
    role: axis
outputs:
  output: {type: T, shape: input.shape, quant: input.quant}
aims:
  empty_inner_block: {rank: 2, span: 1, first: 0, dims: ["between(2, 4)", 0]}

let:
  listed: "[from_start(at, input.rank) for at in axis.values]"
  long_axes: "[at for at in listed if input.shape[at] > 1]"

rules:
  axes_in_range:
    holds: all(is_axis(at, input.rank) for at in axis.values)
    breaks: [{axis.value: "replaced(listed, -1, rank)"}, {axis.value: "replaced(listed, 0, -rank - 1)"}]
  axes_distinct:
    holds: len(set(listed)) == axis.size
    breaks: [{axis.value: "listed + listed[:1]"}, {axis.value: "listed + [listed[0] - rank]"}]
undefined:
  axes_apart:
    when: axis.size > 0 and max(listed) - min(listed) >= axis.size
    why: TFLite reverses adjacent axes only; a backend that does more is not wrong.
  no_axes:
    when: axis.size == 0
    why: TensorFlow copies the input, and TFLite reads axes that are not there.
  past_rank_limits:
    when: input.rank > 8 or axis.rank != 1
    why: TFLite takes up to eight axes, listed in a vector; a backend that does more is not wrong.

cover:
  negative_axis: min(axis.values) < -1
  last_axis_alone: listed == long_axes == [input.rank - 1] and input.size > input.shape[-1]
  middle_axes: len(long_axes) > 0 and prod(input.shape[:min(listed)]) > 1 and prod(input.shape[max(listed) + 1:]) > 1
  several_axes: 1 < len(long_axes) and axis.size < input.rank
  every_axis: 1 < len(long_axes) and axis.size == input.rank
  axes_out_of_order: not ascending(long_axes)
  both_names_in_one_list: min(axis.values) < 0 <= max(axis.values)
  odd_length: any(input.shape[at] % 2 for at in long_axes)
  only_unit_axes: input.size > 1 and not long_axes
spread:
  axis: "[input.rank, axis.item] if axis.size == 1 and long_axes and input.rank < 7 else None"
  span: "[input.rank, min(listed), axis.size] if input.rank < 6 else None"

examples:
  rows:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], axis: [0]}
    outputs: [[[4, 5, 6], [1, 2, 3]]]
  within_rows:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], axis: [-1]}
    outputs: [[[3, 2, 1], [6, 5, 4]]]
  both_axes:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], axis: [1, 0]}
    outputs: [[[6, 5, 4], [3, 2, 1]]]
