op: TRANSPOSE
summary: Permutes a tensor's axes. Axis i of the output is axis perm[i] of the input.
options: TransposeOptions
version: >
  9 if T == 'float16' else 8 if input.rank > 6 or T == 'bfloat16' else 7 if T == 'int4' else 6 if input.rank > 5
  else 5 if T == 'int16' else 4 if input.rank > 4 else 3 if T == 'bool' else 2 if T == 'int8' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, float64, uint8, int4, uint4, int8, uint16, int16, uint32, int32, uint64, int64, bool,
        complex64]

inputs:
  input: {type: T}
  perm: {type: int32, part: parameter, layout: [axis]}
outputs:
  output: {type: T, shape: "[input.shape[at] for at in order]", quantized_as: input}

let:
  order: "[from_start(at, input.rank) for at in perm.values]"
rules:
  an_entry_for_each_axis:
    holds: perm.shape == [input.rank]
  axes_in_range:
    holds: all(is_axis(at, input.rank) for at in perm.values)
unchecked:
  axes_distinct:
    holds: len(set(order)) == input.rank
    why: TFLite checks each entry's range only.
undefined:
  past_rank_limits:
    kind: past_limit
    when: not 1 <= input.rank <= 8
    why: TFLite permutes one to eight axes, and gives garbage for a scalar; a backend that does more is not wrong.

ordinary:
  types: {T: [float32, float16, bfloat16, uint8, int4, int8, int32, int64, bool, quint8, qint4, qint8, qint16]}
  holds:
    vector_perm: perm.rank == 1

examples:
  matrix:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], perm: [1, 0]}
    outputs: [[[1, 4], [2, 5], [3, 6]]]
  nhwc_to_nchw:
    why: XNNPACK gets this wrong when BATCH_MATMUL reads the result on both sides.
    inputs: {input: [[[[0, 1], [2, 3]], [[4, 5], [6, 7]]]], perm: [0, 3, 1, 2]}
    outputs: [[[[[0, 2], [4, 6]], [[1, 3], [5, 7]]]]]
  axis_past_the_rank:
    inputs: {input: [[1, 2, 3], [4, 5, 6]], perm: [2, 0]}
    breaks: axes_in_range
    control: matrix
