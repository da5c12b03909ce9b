op: MIRROR_PAD
summary: Surrounds a tensor with its mirror image, which repeats the edge (SYMMETRIC) or does not (REFLECT).
use: [moves_any_width, pads_each_axis]
options: MirrorPadOptions
version: 3 if T == 'int16' else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, bfloat16, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, complex64]
    P: [int32, int64]

draw:
  any_rank: pick([1, 2, 3, 4, 5, 6, 0], weights=[3, 5, 3, 8, 2, 1, 1])
  dims: shape(rank, empty=mode == 'SYMMETRIC')
  whole: "[0, 3] if rank == 4 and chance(0.3) else [at for at in range(rank) if chance(0.25 if rank < 5 else 0.5)]"
  # A long axis gets a long margin too, short of what would make the case dear.
  margins: >
    [[0 if at in whole else between(0, min(extent - (mode == 'REFLECT'), 300)) for side in range(2)]
     for at, extent in enumerate(dims)]
attrs:
  mode: {enum: MirrorPadMode, default: REFLECT, draw: "pick(['REFLECT', 'SYMMETRIC'])"}

let:
  limits: "[max(extent - (mode == 'REFLECT'), 0) for extent in input.shape]"
  at_limit: any(max(row) == limit > 1 for row, limit in zip(paddings.rows, limits))

rules:
  padding_within_mirror:
    holds: all(max(row) <= limit for row, limit in zip(paddings.rows, limits))
    breaks:
      - {when: mode == 'REFLECT', paddings.value: "replaced(paddings.values, -1, limits[-1] + 1)"}
      - {when: mode == 'SYMMETRIC', paddings.value: "replaced(paddings.values, 0, limits[0] + 1)"}
undefined:
  reflected_emptiness:
    when: mode == 'REFLECT' and input.size == 0
    why: TFLite refuses an empty axis under REFLECT even without padding; a backend that copies it is not wrong.

cover:
  scalar: input.rank == 0
  widest_reflection: mode == 'REFLECT' and at_limit
  widest_symmetry: mode == 'SYMMETRIC' and at_limit
  symmetric_unit_axis: any(input.shape[at] == 1 for at in padded_axes)
  corners: len(padded_axes) > 1 and min(input.shape) > 1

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
