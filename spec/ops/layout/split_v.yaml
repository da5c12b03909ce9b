op: SPLIT_V
summary: Cuts a tensor along one axis into parts of given sizes, one of which may be left to be inferred.
use: [splitting]
options: SplitVOptions
version: 2 if T == 'int8' else 1
types:
  - T: [float32, uint8, int8, int16, int32, int64]
    S: [int32, int64]

inputs:
  input: {type: T}
  size_splits: {type: S, part: parameter}
  axis: {type: int32, part: parameter, role: axis}
outputs:
  output:
    type: T
    count: num_splits
    shape: replaced(input.shape, at, rest if sizes[i] == -1 else sizes[i])
    quantized_as: input

let:
  sizes: size_splits.values
  rest: extent - sum(size for size in sizes if size != -1)
rules:
  one_size_per_output:
    holds: size_splits.shape == [num_splits]
  one_inferred_size:
    holds: sizes.count(-1) <= 1
  sizes_fill_the_axis:
    holds: rest >= 0 if -1 in sizes else rest == 0
unchecked:
  sizes_are_not_negative:
    holds: min(sizes) >= -1
    why: TFLite checks only the sum, and then fails to allocate or writes out of bounds.

ordinary:
  types: {T: [float32, uint8, int8, int16, int32, int64, quint8, qint8, qint16], S: [int32]}
  holds:
    scalar_axis: axis.rank == 0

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
