op: SPLIT_V
summary: Cuts a tensor along one axis into parts of given sizes, one of which may be left to be inferred.
use: [splitting]
options: SplitVOptions
version: 2 if T == 'int8' else 1
types:
  - T: [float32, uint8, int8, int16, int32, int64]
    S: [int32, int64]

draw:
  with_zeros: chance(0.2)
  parts: shuffled([dim(high=4)] + [between(0 if with_zeros else 1, 3 if num_splits < 6 else 1) for _ in range(num_splits - 1)])
inputs:
  input: {type: T, shape: "around[0] + [sum(parts)] + around[1]", quant: quantization(optional=True)}
  size_splits:
    type: S
    value: replaced(parts, between(0, num_splits - 1), -1) if chance(0.4) else parts
    constant: either
  axis: {type: int32, value: "[named_axis] if chance(0.1) else named_axis", constant: either, role: axis}
outputs:
  output:
    type: T
    count: num_splits
    shape: replaced(input.shape, at, rest if sizes[i] == -1 else sizes[i])
    quant: input.quant

let:
  sizes: size_splits.values
  rest: extent - sum(size for size in sizes if size != -1)

rules:
  one_size_per_output:
    holds: size_splits.shape == [num_splits]
    breaks:
      - size_splits.value: sizes + [0]
      - {when: num_splits > 1, size_splits.value: "parts[:-2] + [sum(parts[-2:])]"}
  one_inferred_size:
    holds: sizes.count(-1) <= 1
    breaks: [{when: num_splits > 1, size_splits.value: "[-1] + parts[1:-1] + [-1]"}]
  sizes_fill_the_axis:
    holds: rest >= 0 if -1 in sizes else rest == 0
    breaks:
      - size_splits.value: replaced(parts, -1, parts[-1] + 1)
      - {when: "parts[0] > 0", size_splits.value: "replaced(parts, 0, parts[0] - 1)"}
      - {when: num_splits > 1, size_splits.value: "[-1] + parts[1:-1] + [parts[0] + parts[-1] + 1]"}
      - {when: S == 'int64', size_splits.value: "replaced(parts, 0, parts[0] + 2**32)"}
unchecked:
  sizes_are_not_negative:
    holds: min(sizes) >= -1
    why: TFLite checks only the sum, and then fails to allocate or writes out of bounds.

cover:
  unequal_parts: len(set(part.size for part in output)) > 1
  inferred_size_first: num_splits > 1 and sizes[0] == -1
  inferred_size_in_the_middle: -1 in sizes[1:-1]
  inferred_size_last: num_splits > 1 and sizes[-1] == -1
  inferred_size_alone: sizes == [-1]
  inferred_size_of_zero: -1 in sizes and rest == 0 < extent
  zero_size_first: sizes[0] == 0 < extent
  zero_size_in_the_middle: 0 in sizes[1:-1]
  zero_size_last: sizes[-1] == 0 < extent
  size_past_255: max(sizes + [rest]) > 255
spread:
  inferred: "[num_splits, sizes.index(-1)] if -1 in sizes and num_splits < 6 else 0"

examples:
  inferred_middle:
    attrs: {num_splits: 3}
    inputs: {input: [[1, 2, 3, 4], [5, 6, 7, 8]], size_splits: [1, -1, 1], axis: 1}
    outputs: [[[1], [5]], [[2, 3], [6, 7]], [[4], [8]]]
  empty_last_part:
    attrs: {num_splits: 3}
    inputs: {input: [[1, 2, 3, 4]], size_splits: [1, 3, 0], axis: 1}
    outputs: [[[1]], [[2, 3, 4]], [[]]]
  one_and_three:
    attrs: {num_splits: 2}
    inputs: {input: [1, 2, 3, 4], size_splits: [1, 3], axis: 0}
    outputs: [[1], [2, 3, 4]]
  sizes_fall_short:
    attrs: {num_splits: 2}
    inputs: {input: [1, 2, 3, 4], size_splits: [1, 2], axis: 0}
    breaks: sizes_fill_the_axis
    control: one_and_three
