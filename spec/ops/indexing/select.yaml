op: SELECT
summary: Takes each element, each row or the whole from one of two tensors of the same shape, by a condition.
use: [selects]
options: SelectOptions
# The converter's rules for int8 and uint32 look at the condition's type, so they never apply.
version: 3 if 5 in [condition.rank, x.rank, y.rank] else 1

outputs:
  output: {shape: x.shape}

rules:
  # Shapes that would broadcast are left alone: SELECT_V2's answer is a sensible one.
  values_match:
    role: broadcast
    holds: broadcastable(x.shape, y.shape)
  condition_matches:
    holds: condition.shape == x.shape[:1] or broadcastable(condition.shape, x.shape)
undefined:
  needs_broadcasting:
    kind: past_limit
    when: x.shape != y.shape or condition.shape not in [x.shape, x.shape[:1], []]
    why: TFLite refuses these shapes unless each has one element; a backend that broadcasts them is not wrong.

ordinary:
  types: {T: [float32, int8, int16, int32, int64, uint32, bool, qint8, qint16, quint8]}

dialects:
  nnapi:
    source: Android NNAPI, ANEURALNETWORKS_SELECT, which takes one shape only and requantizes between unequal scales.
    types: [{T: [float32, float16, int32, uint8, int8]}]
    takes: condition.shape == x.shape and x.rank > 0 and same_quantization

examples:
  by_row:
    inputs: {condition: [true, false], x: [[1, 2], [3, 4]], y: [[5, 6], [7, 8]]}
    outputs: [[[1, 2], [7, 8]]]
  three_conditions_for_two_rows:
    inputs: {condition: [true, false, true], x: [[1, 2], [3, 4]], y: [[5, 6], [7, 8]]}
    breaks: condition_matches
    control: by_row
