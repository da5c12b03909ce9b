use: [moves]

draw:
  rank: between(0, 4)
  levels: dim()
  stray: pick([None, -1, levels, -levels, levels + 256, 2**32 if I == 'int64' else 2**16], weights=[8, 2, 2, 1, 1, 1])
attrs:
  axis: {draw: "-1 if chance(0.3) else between(0, rank)"}
inputs:
  indices:
    shape: shape(rank, high=4)
    value: indices(max(1, levels)) if stray is None else with_stray(indices(max(1, levels)), stray)
    constant: either
  depth: {value: "pick([levels, [levels]], weights=[4, 1])", constant: either}
  on_value: {shape: [], quant: quantization(optional=True), constant: either}
  off_value:
    shape: []
    value: not on_value.item if T == 'bool' else 0 if chance(0.2) else data()
    quant: on_value.quant
    constant: either

rules:
  single_values:
    breaks: [{depth.value: "[levels, levels]"}, {on_value.value: "[on_value.item, on_value.item]"}]
  axis_in_range:
    breaks: [{axis: rank + 1}, {axis: -rank - 2}]
  depth_not_negative:
    breaks: [{depth.value: -1}]

let:
  visible: output.size > 0 and on_value.item != off_value.item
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
