op: WHERE
summary: Lists the coordinates of the elements that are not zero.
options: WhereOptions
version: 1 if T == 'bool' else 2
types: [{T: [bool, float32, int8, uint8, int32, uint32, int64]}]

inputs:
  condition: {type: T}
outputs:
  output:
    type: int64
    part: index
    layout: [element, coordinate]
    shape: ["condition.size - condition.values.count(0)", condition.rank]

undefined:
  scalar:
    kind: past_limit
    when: condition.rank == 0
    why: TFLite needs an axis; a backend that gives rows of no coordinates is not wrong.
  zero_point:
    kind: past_limit
    when: condition.zero_point != 0
    why: TFLite looks for the code 0, which is the number 0 only where the zero point is 0.

examples:
  matrix:
    inputs: {condition: [[false, true, true], [true, false, false]]}
    outputs: [[[0, 1], [0, 2], [1, 0]]]
  floats:
    types: {T: float32}
    inputs: {condition: [0, -0.0, 0.25, -1, nan, 1e-40]}
    outputs: [[[2], [3], [4], [5]]]
  low_bits_are_zero:
    types: {T: int64}
    inputs: {condition: [2**32, 0, 256, -2**63]}
    outputs: [[[0], [2], [3]]]
  none_found:
    shapes: {output: [0, 2]}
    inputs: {condition: [[false, false]]}
    outputs: [[]]
