op: MIRROR_PAD
summary: Surrounds a tensor with its mirror image, which repeats the edge (SYMMETRIC) or does not (REFLECT).
use: [pads_each_axis]
options: MirrorPadOptions
version: 3 if T == 'int16' else 2 if T == 'int8' else 1
moves: true
types:
  - T: [float32, float16, bfloat16, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, complex64]
    P: [int32, int64]

attrs:
  mode: {enum: MirrorPadMode, default: REFLECT}

let:
  limits: "[max(extent - (mode == 'REFLECT'), 0) for extent in input.shape]"
rules:
  padding_within_mirror:
    holds: all(max(row) <= limit for row, limit in zip(paddings.rows, limits))
undefined:
  reflected_emptiness:
    kind: past_limit
    when: mode == 'REFLECT' and input.size == 0
    why: TFLite refuses an empty axis under REFLECT even without padding; a backend that copies it is not wrong.

ordinary:
  types: {T: [float32, uint8, int8, int32, int64, quint8, qint8, qint16]}

examples:
  reflect:
    inputs: {input: [1, 2, 3], paddings: [[2, 1]]}
    outputs: [[3, 2, 1, 2, 3, 2]]
  symmetric:
    attrs: {mode: SYMMETRIC}
    inputs: {input: [1, 2, 3], paddings: [[3, 2]]}
    outputs: [[3, 2, 1, 1, 2, 3, 3, 2]]
  corner:
    inputs: {input: [[1, 2], [3, 4]], paddings: [[1, 0], [0, 1]]}
    outputs: [[[3, 4, 3], [1, 2, 1], [3, 4, 3]]]
  reflected_too_far:
    inputs: {input: [1, 2, 3], paddings: [[3, 0]]}
    breaks: padding_within_mirror
    control: reflect
