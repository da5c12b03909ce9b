op: SELECT
summary: Takes each element, each row or the whole from one of two tensors of the same shape, by a condition.
use: [selects]
options: SelectOptions
# The converter's rules for int8 and uint32 look at the condition's type, so they never apply.
version: 3 if 5 in [condition.rank, x.rank, y.rank] else 1

draw:
  dims: shape(between(0, 6), high=4)
  shapes: "[pick([dims, dims[:1], []], weights=[4, 4, 1]), dims, dims]"
outputs:
  output: {shape: x.shape}

rules:
  # Shapes that would broadcast are left alone: SELECT_V2's answer is a sensible one.
  values_match:
    holds: broadcastable(x.shape, y.shape)
    breaks: [{when: "dims and dims[-1] > 1", y.shape: "replaced(dims, -1, dims[-1] + 1)"}]
  condition_matches:
    holds: condition.shape == x.shape[:1] or broadcastable(condition.shape, x.shape)
    breaks:
      - {when: "dims and min(dims) > 1", condition.shape: "[max(dims) + 1]"}
      - {when: "len(dims) > 1 and dims[-1] > 1", condition.shape: "replaced(dims, -1, dims[-1] + 1)"}
undefined:
  needs_broadcasting:
    when: x.shape != y.shape or condition.shape not in [x.shape, x.shape[:1], []]
    why: TFLite refuses these shapes unless each has one element; a backend that broadcasts them is not wrong.

cover:
  by_row: mixed and condition.rank == 1 and x.size > condition.size
  by_row_of_a_square: mixed and condition.rank == 1 < x.rank and x.shape[0] == x.shape[-1]
spread:
  ranks: [condition.rank, x.rank]
immune:
  broadcast_aligned_left: That is how SELECT lines up a vector condition.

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
