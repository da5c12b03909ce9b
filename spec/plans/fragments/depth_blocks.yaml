# SPACE_TO_DEPTH and DEPTH_TO_SPACE. `grid` is [batches, rows of blocks, columns of blocks, channels of a pixel].
use: [moves]

draw:
  grid: shape(4) if block_size < 3 else shape(4, high=2)
attrs:
  block_size: {draw: "pick([2, 3, 1, 4, 5], weights=[8, 4, 1, 2, 1])"}
inputs:
  input: {quant: quantization(optional=True)}

rules:
  input_is_nhwc:
    breaks: [{input.shape: "input.shape[1:]"}, {input.shape: "input.shape + [1]"}]
  block_size_positive:
    breaks: [{block_size: 0}, {block_size: -block_size}]

cover:
  block_of_one: block_size == 1
  odd_block: block_size in [3, 5]
  block_above_two_with_channels: block_size > 2 and min(input.shape[3], output.shape[3]) > 1
  one_channel: block_size > 1 and min(input.shape[3], output.shape[3]) == 1
  one_block: block_size > 1 and [1, 1] in [input.shape[1:3], output.shape[1:3]]
  height_unlike_width: input.shape[1] != input.shape[2] and min(input.shape[1:3] + output.shape[1:3]) > 1
  batched: input.shape[0] > 1 and block_size > 1
spread:
  block: [block_size, input.bits]
