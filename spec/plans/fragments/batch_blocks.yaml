# SPACE_TO_BATCH_ND and BATCH_TO_SPACE_ND. `grid` is [images, blocks along each spatial axis..., channels], and
# `trims` is how much of that space is padding, or cropped.
use: [moves]
takes:
  margins: The operand that pads or crops.

draw:
  spatial: pick([2, 1], weights=[3, 1])
  block: "[pick([2, 1, 3, 4], weights=[5, 2, 3, 1]) for at in range(spatial)]"
  grid: shape(spatial + 2, high=3 if prod(block) < 7 else 2)
  space: "[count * side for count, side in zip(grid[1:], block)]"
  trimmed: chance(0.75)
  trims: >
    [partition(between(0, max(0, min(extent - 1, 2 * side + 1))) * trimmed, 2) for extent, side in zip(space, block)]
inputs:
  input: {quant: quantization(optional=True)}
  block_shape: {value: block, constant: either}

rules:
  block_fits_rank:
    breaks: [{input.shape: "input.shape[:block_shape.size]"}]
  block_not_zero:
    breaks: [{block_shape.value: "replaced(sides, 0, 0)"}, {block_shape.value: "replaced(sides, -1, 0)"}]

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
