op: SPACE_TO_DEPTH
summary: Moves each square block of an NHWC image's pixels into the channels of one pixel.
use: [depth_blocks]
options: SpaceToDepthOptions

inputs:
  input: {shape: ["grid[0]", "grid[1] * block_size", "grid[2] * block_size", "grid[3]"]}
outputs:
  output:
    shape: >
      [input.shape[0], input.shape[1] // block_size, input.shape[2] // block_size, input.shape[3] * block_size**2]
aims:
  past_64_kib: {T: int8, block_size: 2, grid: [1, 3, 5, 1093], pattern: distinct}

rules:
  whole_blocks:
    holds: input.rank != 4 or (input.shape[1] % block_size == 0 and input.shape[2] % block_size == 0)
    breaks:
      - {when: block_size > 1, input.shape: "replaced(input.shape, 1, input.shape[1] + 1)"}
      - {when: block_size > 1, input.shape: "replaced(input.shape, 2, input.shape[2] + 1)"}

examples:
  two_blocks:
    attrs: {block_size: 2}
    inputs: {input: [[[[1], [2], [3], [4]], [[5], [6], [7], [8]]]]}
    outputs: [[[[[1, 2, 5, 6], [3, 4, 7, 8]]]]]
  channels_stay_together:
    attrs: {block_size: 2}
    inputs: {input: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}
    outputs: [[[[[1, 2, 3, 4, 5, 6, 7, 8]]]]]
