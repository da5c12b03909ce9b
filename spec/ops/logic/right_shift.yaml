op: RIGHT_SHIFT
summary: Shifts x right by y bits, with broadcasting. Signed values keep their sign, and counts are clamped to the width.
use: [bitwise]
options: RightShiftOptions

examples:
  rounds_down:
    inputs: {x: [13, -13, -1], y: [2]}
    outputs: [[3, -4, -1]]
  unsigned:
    types: {T: uint32}
    inputs: {x: [2**32 - 1], y: [0, 4, 31]}
    outputs: [[2**32 - 1, 2**28 - 1, 1]]
  counts_are_clamped:
    types: {T: int8}
    inputs: {x: [[100], [-100]], y: [-1, 8, 33]}
    outputs: [[[100, 0, 0], [-100, -1, -1]]]
