op: REVERSE_V2
summary: Reverses a tensor along the listed axes.
options: ReverseV2Options
version: 3 if T == 'int8' else 2 if T == 'bool' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, uint8, int8, int16, int32, int64, bool]

inputs:
  input: {type: T}
  axis: {type: int32, part: parameter, role: axis}
outputs:
  output: {type: T, shape: input.shape, quantized_as: input}

let:
  listed: "[from_start(at, input.rank) for at in axis.values]"
rules:
  axes_in_range:
    holds: all(is_axis(at, input.rank) for at in axis.values)
  axes_distinct:
    holds: len(set(listed)) == axis.size
undefined:
  axes_apart:
    kind: past_limit
    when: axis.size > 0 and max(listed) - min(listed) >= axis.size
    why: TFLite reverses adjacent axes only; a backend that does more is not wrong.
  no_axes:
    kind: past_limit
    when: axis.size == 0
    why: TensorFlow copies the input, and TFLite reads axes that are not there.
  past_rank_limits:
    kind: past_limit
    when: input.rank > 8 or axis.rank != 1
    why: TFLite takes up to eight axes, listed in a vector; a backend that does more is not wrong.

ordinary:
  types: {T: [float32, uint8, int16, int32, int64, bool, quint8, qint8, qint16]}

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
