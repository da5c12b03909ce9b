op: SELECT_V2
summary: Takes each element from one of two tensors, by a condition, with all three broadcast together.
use: [selects]
# The converter's rule for uint32 looks at the condition's type, so the version is always 1.
options: SelectV2Options

outputs:
  output: {shape: "broadcast(condition.shape, x.shape, y.shape)"}

rules:
  shapes_broadcast:
    role: broadcast
    holds: broadcastable(condition.shape, x.shape, y.shape)

ordinary:
  types: {T: [float32, float16, int8, int16, int32, int64, uint32, bool, qint8, qint16, quint8]}

examples:
  by_column:
    inputs: {condition: [true, false], x: [[1, 2], [3, 4]], y: [[5, 6], [7, 8]]}
    outputs: [[[1, 6], [3, 8]]]
  all_three_stretched:
    inputs: {condition: [[true], [false]], x: [1, 2], y: 9}
    outputs: [[[1, 2], [9, 9]]]
  mismatch:
    inputs: {condition: [true, false, true], x: [1, 2, 3], y: [4, 5]}
    breaks: shapes_broadcast
    control: by_element
