ops: [DEPTH_TO_SPACE, SPACE_TO_DEPTH, SPACE_TO_BATCH_ND, BATCH_TO_SPACE_ND]
use: [feature_maps]
factors:
  block_size: [2, 3, 4]
  large: [false, true]
draw:
  bulk: pick(['aligned', 'ragged']) if large else 'modest'
  images: wide_shape[0]
  grid: "[extent // block_size + 2 for extent in wide_shape[1:3]]"
  depth: wide_shape[3]
  # Around a dilated convolution, whose image is seldom a whole number of blocks.
  margins: "[[between(0, block_size - 1), between(0, block_size)] for _ in grid]"
inputs:
  input:
    shape: >
      {'DEPTH_TO_SPACE': [images] + grid + [depth * block_size**2],
       'SPACE_TO_DEPTH': [images] + [count * block_size for count in grid] + [depth],
       'SPACE_TO_BATCH_ND': [images] + [count * block_size - sum(row) for count, row in zip(grid, margins)] + [depth],
       'BATCH_TO_SPACE_ND': [images * block_size**2] + grid + [depth]}[op]
    fill: activations()
  block_shape: {value: [block_size, block_size]}
  paddings: {value: margins}
  crops: {value: margins}
outputs:
  output: input.quant
suites:
  usual:
    why: Pixel shuffles, and the rearranging around DeepLab's dilated convolutions.
