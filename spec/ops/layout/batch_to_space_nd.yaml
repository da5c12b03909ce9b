op: BATCH_TO_SPACE_ND
summary: Interleaves batches into blocks of the spatial axes, then crops those axes.
use: [batch_blocks]
options: BatchToSpaceNDOptions

inputs:
  input: {shape: "[grid[0] * prod(block)] + grid[1:]"}
  crops: {type: int32, value: trims, constant: either}
outputs:
  output: {shape: "[input.shape[0] // prod(sides)] + cropped + input.shape[1 + len(sides):]"}

let:
  margins: crops
  cropped: "[count * side - sum(row) for count, side, row in zip(input.shape[1:], sides, crops.rows)]"

rules:
  a_pair_for_each_spatial_axis:
    holds: crops.shape == [block_shape.size, 2]
    breaks: [{crops.shape: [spatial + 1, 2]}, {crops.shape: [spatial, 3]}]
  whole_blocks:
    holds: input.shape[0] % prod(sides) == 0
    breaks:
      - input.shape: replaced(input.shape, 0, input.shape[0] + 1)
      - input.shape: replaced(input.shape, 0, input.shape[0] + sides[0])
  crop_not_negative:
    holds: min(crops.values) >= 0
    breaks: [{crops.value: "replaced(crops.values, 0, -1)"}, {crops.value: "replaced(crops.values, -1, -1)"}]
unchecked:
  crops_within_space:
    holds: min(cropped) >= 0
    why: TFLite does not compare them, and goes on with a negative dim.

examples:
  two_images:
    why: The place in the block varies slowest, the image fastest.
    inputs: {input: [[[1], [3]], [[5], [7]], [[2], [4]], [[6], [8]]], block_shape: [2], crops: [[0, 0]]}
    outputs: [[[[1], [2], [3], [4]], [[5], [6], [7], [8]]]]
  cropped:
    inputs: {input: [[[[1]]], [[[2]]], [[[3]]], [[[4]]]], block_shape: [2, 2], crops: [[1, 0], [0, 0]]}
    outputs: [[[[[3], [4]]]]]
  cropped_to_nothing:
    shapes: {output: [1, 0, 1]}
    inputs: {input: [[[1]], [[2]]], block_shape: [2], crops: [[1, 1]]}
    outputs: [[]]
