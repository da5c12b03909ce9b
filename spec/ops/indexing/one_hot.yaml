op: ONE_HOT
summary: Spreads each index along a new axis, as one on value among off values.
use: [moves]
options: OneHotOptions
data: on_value
types:
  - {T: [float32, int32, int64, int8, uint8, bool], I: [int32, int64]}

draw:
  rank: between(0, 4)
  levels: dim()
  stray: pick([None, -1, levels, -levels, levels + 256, 2**32 if I == 'int64' else 2**16], weights=[8, 2, 2, 1, 1, 1])
attrs:
  axis: {default: 0, role: axis, draw: "-1 if chance(0.3) else between(0, rank)"}
inputs:
  indices:
    type: I
    shape: shape(rank, high=4)
    value: indices(max(1, levels)) if stray is None else with_stray(indices(max(1, levels)), stray)
    constant: either
  depth: {type: int32, value: "pick([levels, [levels]], weights=[4, 1])", constant: either}
  on_value: {type: T, shape: [], quant: quantization(optional=True), constant: either}
  off_value:
    type: T
    shape: []
    value: not on_value.item if T == 'bool' else 0 if chance(0.2) else data()
    quant: on_value.quant
    constant: either
outputs:
  output: {type: T, shape: "indices.shape[:at] + [depth.item] + indices.shape[at:]", quant: on_value.quant}

let:
  at: from_start(axis, indices.rank + 1)
  visible: output.size > 0 and on_value.item != off_value.item

rules:
  single_values:
    holds: depth.size == 1 and on_value.size == 1 and off_value.size == 1
    breaks: [{depth.value: "[levels, levels]"}, {on_value.value: "[on_value.item, on_value.item]"}]
  axis_in_range:
    holds: is_axis(axis, indices.rank + 1)
    breaks: [{axis: rank + 1}, {axis: -rank - 2}]
  depth_not_negative:
    holds: depth.item >= 0
    breaks: [{depth.value: -1}]
undefined:
  unequal_quantization:
    when: not on_value.quant == off_value.quant == output.quant
    why: TFLite copies codes whatever they stand for; a backend that requantizes them is not wrong.
  other_negative_axes:
    when: axis < -1
    why: -1 is the only negative axis that TFLite takes; a backend that counts further back is not wrong.

cover:
  last_axis_as_minus_one: visible and axis == -1 and indices.size > 1
  last_axis_by_number: visible and axis == indices.rank > 0
  first_axis: visible and axis == 0 and indices.size > 1
  middle_axis: visible and 0 < at < indices.rank
  scalar_index: indices.rank == 0
  negative_index: visible and min(indices.values) < 0
  index_at_depth: visible and depth.item in indices.values
  last_level: visible and depth.item > 1 and depth.item - 1 in indices.values
  depth_of_zero: depth.item == 0
  index_past_255: visible and any(255 < index < depth.item for index in indices.values)
  off_is_not_zero: visible and off_value.item != 0
spread:
  axis: [indices.rank, axis]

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
