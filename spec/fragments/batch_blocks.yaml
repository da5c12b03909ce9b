# SPACE_TO_BATCH_ND and BATCH_TO_SPACE_ND. `grid` is [images, blocks along each spatial axis..., channels], and
# `trims` is how much of that space is padding, or cropped. The op names that operand `margins` in its `let`.
use: [moves]
version: 4 if T == 'int16' else 3 if input.rank != 4 else 2 if T == 'int8' else 1
types:
  - T: [float32, float16, bfloat16, float64, uint8, int8, uint16, int16, uint32, int32, uint64, int64, bool, complex64]

draw:
  spatial: pick([2, 1], weights=[3, 1])
  block: "[pick([2, 1, 3, 4], weights=[5, 2, 3, 1]) for at in range(spatial)]"
  grid: shape(spatial + 2, high=3 if prod(block) < 7 else 2)
  space: "[count * side for count, side in zip(grid[1:], block)]"
  trimmed: chance(0.75)
  trims: >
    [partition(between(0, max(0, min(extent - 1, 2 * side + 1))) * trimmed, 2) for extent, side in zip(space, block)]
inputs:
  input: {type: T, quant: quantization(optional=True)}
  block_shape: {type: int32, value: block, constant: either}
outputs:
  output: {type: T, quant: input.quant}

let:
  sides: block_shape.values

rules:
  block_fits_rank:
    holds: block_shape.rank == 1 and 0 < block_shape.size < input.rank
    breaks: [{input.shape: "input.shape[:block_shape.size]"}]
  block_not_zero:
    holds: 0 not in sides
    breaks: [{block_shape.value: "replaced(sides, 0, 0)"}, {block_shape.value: "replaced(sides, -1, 0)"}]
unchecked:
  block_not_negative:
    holds: min(sides) >= 0
    why: TFLite checks only for zero, and goes on with a negative dim.
undefined:
  other_layouts:
    when: input.rank > 4 or input.rank != block_shape.size + 2
    why: TFLite takes one or two spatial axes and then one of channels; a backend that does more is not wrong.

cover:
  one_spatial_axis: input.rank == 3
  block_not_square: len(set(sides)) > 1 and min(sides) > 1
  block_side_of_one: min(sides) == 1 < max(sides)
  block_of_one: max(sides) == 1
  several_images: min(input.shape[0], output.shape[0]) > 1 and max(sides) > 1
  no_margins: not any(margins.values)
  uneven_margins: any(0 < min(row) < max(row) for row in margins.rows)
  margins_on_both_axes: input.rank == 4 and all(any(row) for row in margins.rows)
  leading_margin_within_a_block: any(0 < row[0] < side for row, side in zip(margins.rows, sides))
  leading_margin_past_a_block: any(row[0] > side > 1 for row, side in zip(margins.rows, sides))
  trailing_margin_past_a_block: any(row[1] > side > 1 for row, side in zip(margins.rows, sides))
spread:
  block: sides
