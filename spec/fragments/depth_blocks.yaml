# SPACE_TO_DEPTH and DEPTH_TO_SPACE.
version: 2 if T == 'int8' else 1
moves: true
types:
  - T: [float32, uint8, int8, int32, int64]

inputs:
  input: {type: T, layout: [batch, height, width, channel]}
outputs:
  output: {type: T, layout: [batch, new_height, new_width, new_channel], quantized_as: input}
attrs:
  block_size: {}

rules:
  input_is_nhwc:
    holds: input.rank == 4
  block_size_positive:
    holds: block_size > 0
