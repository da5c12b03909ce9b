op: BATCH_TO_SPACE_ND
summary: Interleaves batches into blocks of the spatial axes, then crops those axes.
use: [batch_blocks]
options: BatchToSpaceNDOptions

inputs:
  crops: {type: int32, part: parameter, layout: [spatial_axis, before_and_after]}
outputs:
  output: {shape: "[input.shape[0] // prod(sides)] + cropped + input.shape[1 + len(sides):]"}

let:
  cropped: "[count * side - sum(row) for count, side, row in zip(input.shape[1:], sides, crops.rows)]"
rules:
  a_pair_for_each_spatial_axis:
    holds: crops.shape == [block_shape.size, 2]
  whole_blocks:
    holds: input.shape[0] % prod(sides) == 0
  crop_not_negative:
    holds: min(crops.values) >= 0
unchecked:
  crops_within_space:
    holds: min(cropped) >= 0
    why: TFLite does not compare them, and goes on with a negative dim.

ordinary:
  types: {T: [float32, uint8, int32, int64, quint8, qint8, qint16]}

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
