op: WHERE
summary: Lists the coordinates of the elements that are not zero.
options: WhereOptions
version: 1 if T == 'bool' else 2
types: [{T: [bool, float32, int8, uint8, int32, uint32, int64]}]
patterns: [distinct, extremes, wide, specials]

inputs:
  condition: {type: T, shape: "shape(between(1, 6), high=4)", value: partly_zeroed(data()), constant: either}
outputs:
  output: {type: int64, shape: ["condition.size - condition.values.count(0)", condition.rank]}

let:
  found: condition.size - condition.values.count(0)

undefined:
  scalar:
    when: condition.rank == 0
    why: TFLite needs an axis; a backend that gives rows of no coordinates is not wrong.
  zero_point:
    when: condition.zero_point != 0
    why: TFLite looks for the code 0, which is the number 0 only where the zero point is 0.

cover:
  none_found: found == 0 < condition.size
  all_found: found == condition.size > 1
  one_found: found == 1 < condition.size
  some_of_a_matrix: condition.rank > 1 and 1 < found < condition.size
  negative_value: any(value < 0 for value in condition.values)
  fraction: any(0 < abs(value) < 1 for value in condition.values)
  nan_is_found: condition.has_nan
  negative_zero_is_not: condition.has_negative_zero
  coordinate_past_255: max(output.values + [0]) > 255
spread:
  rank: condition.rank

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
