op: SPACE_TO_DEPTH
summary: Moves each square block of an NHWC image's pixels into the channels of one pixel.
use: [depth_blocks]
options: SpaceToDepthOptions

outputs:
  output:
    shape: >
      [input.shape[0], input.shape[1] // block_size, input.shape[2] // block_size, input.shape[3] * block_size**2]

rules:
  whole_blocks:
    holds: input.rank != 4 or (input.shape[1] % block_size == 0 and input.shape[2] % block_size == 0)

ordinary:
  types: {T: [float32, int32, int64, quint8, qint8]}

examples:
  two_blocks:
    attrs: {block_size: 2}
    inputs: {input: [[[[1], [2], [3], [4]], [[5], [6], [7], [8]]]]}
    outputs: [[[[[1, 2, 5, 6], [3, 4, 7, 8]]]]]
  channels_stay_together:
    attrs: {block_size: 2}
    inputs: {input: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}
    outputs: [[[[[1, 2, 3, 4, 5, 6, 7, 8]]]]]
