op: RIGHT_SHIFT
summary: Shifts x right by y bits, with broadcasting. Signed values keep their sign, and counts are clamped to the width.
use: [bitwise]
options: RightShiftOptions

draw:
  counts: pick(['within', 'few', 'around', 'any'], weights=[6, 4, 1, 1])
inputs:
  y:
    value: >
      data() if counts == 'any' else data(low=max(self.low, -2), high=self.bits + 2) if counts == 'around'
      else data(low=0, high=3 if counts == 'few' else self.bits - 1)

let:
  clamped: y.size > 0 and not 0 <= min(y.values) <= max(y.values) < x.bits
edge:
  # TFLite clamps on purpose, though C leaves such a shift undefined.
  count_out_of_range: clamped
cover:
  count_of_zero: 0 in y.values
  count_of_width_less_one: x.bits - 1 in y.values
  count_of_width: x.bits in y.values
  negative_count: any(b < 0 for a, b in met)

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
