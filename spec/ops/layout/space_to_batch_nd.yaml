op: SPACE_TO_BATCH_ND
summary: Pads the spatial axes with a real zero, cuts them into blocks, and makes a batch of each place in the block.
use: [batch_blocks]
options: SpaceToBatchNDOptions

inputs:
  paddings: {type: int32, part: parameter, layout: [spatial_axis, before_and_after]}
outputs:
  output:
    shape: >
      [input.shape[0] * prod(sides)] + [extent // side for extent, side in zip(padded, sides)]
      + input.shape[1 + len(sides):]

let:
  padded: "[extent + sum(row) for extent, row in zip(input.shape[1:], paddings.rows)]"
rules:
  a_pair_for_each_spatial_axis:
    holds: paddings.shape == [block_shape.size, 2]
  whole_blocks:
    holds: >
      paddings.shape != [len(sides), 2] or input.rank <= len(sides)
      or all(extent % side == 0 for extent, side in zip(padded, sides))
unchecked:
  padding_not_negative:
    holds: min(paddings.values) >= 0
    why: TensorFlow refuses a negative padding, and TFLite crops by it.

ordinary:
  types: {T: [float32, int32, int64, quint8, qint8, qint16]}

examples:
  two_images:
    why: The place in the block varies slowest, the image fastest.
    inputs: {input: [[[1], [2], [3], [4]], [[5], [6], [7], [8]]], block_shape: [2], paddings: [[0, 0]]}
    outputs: [[[[1], [3]], [[5], [7]], [[2], [4]], [[6], [8]]]]
  padded_with_zero_point:
    types: {T: int8}
    quant: {input: "quant(0.5, -7)"}
    inputs: {input: [[[[1], [2]]]], block_shape: [2, 2], paddings: [[1, 0], [0, 0]]}
    outputs: [[[[[-7]]], [[[-7]]], [[[1]]], [[[2]]]]]
