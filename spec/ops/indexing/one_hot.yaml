op: ONE_HOT
summary: Spreads each index along a new axis, as one on value among off values.
options: OneHotOptions
moves: true
data: on_value
types:
  - {T: [float32, int32, int64, int8, uint8, bool], I: [int32, int64]}

inputs:
  indices: {type: I, part: index}
  depth: {type: int32, part: parameter}
  on_value: {type: T}
  off_value: {type: T}
outputs:
  output: {type: T, shape: "indices.shape[:at] + [depth.item] + indices.shape[at:]", quantized_as: on_value}
attrs:
  axis: {default: 0, role: axis}

let:
  at: from_start(axis, indices.rank + 1)
rules:
  single_values:
    holds: depth.size == 1 and on_value.size == 1 and off_value.size == 1
  axis_in_range:
    holds: is_axis(axis, indices.rank + 1)
  depth_not_negative:
    holds: depth.item >= 0
undefined:
  unequal_quantization:
    kind: past_limit
    when: not on_value.quant == off_value.quant == output.quant
    why: TFLite copies codes whatever they stand for; a backend that requantizes them is not wrong.
  other_negative_axes:
    kind: past_limit
    when: axis < -1
    why: -1 is the only negative axis that TFLite takes; a backend that counts further back is not wrong.

examples:
  last_axis:
    attrs: {axis: -1}
    inputs: {indices: [2, 0], depth: 3, on_value: 5, off_value: -1}
    outputs: [[[-1, -1, 5], [5, -1, -1]]]
  first_axis:
    inputs: {indices: [2, 0], depth: 3, on_value: 1, off_value: 0}
    outputs: [[[0, 1], [0, 0], [1, 0]]]
  out_of_range_is_all_off:
    attrs: {axis: -1}
    inputs: {indices: [-1, 2], depth: 2, on_value: 1, off_value: 0}
    outputs: [[[0, 0], [0, 0]]]
  index_past_32_bits:
    types: {I: int64}
    inputs: {indices: 2**32 + 1, depth: 2, on_value: 1, off_value: 0}
    outputs: [[0, 0]]
  negative_depth:
    inputs: {indices: [2, 0], depth: -3, on_value: 1, off_value: 0}
    breaks: depth_not_negative
    control: first_axis
