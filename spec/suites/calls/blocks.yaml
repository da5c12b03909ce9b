ops: [DEPTH_TO_SPACE, SPACE_TO_DEPTH, SPACE_TO_BATCH_ND, BATCH_TO_SPACE_ND]
extends: blocks
use: [repeated]
draw:
  block_size: 2
  large: false
  wide_shape: "[batch, between(2, 5), between(2, 5), pick([3, 4])]"
  # The image is resized by whole blocks.
  first_shape: "[images] + grid"
  axes_by_role: "{'batch': [0], 'height': [1], 'width': [2]}"
  least_shape: [1, 2, 2]
  multiples: "[4, 1, 1] if op == 'BATCH_TO_SPACE_ND' else [1, 1, 1] if op == 'DEPTH_TO_SPACE' else [1, 2, 2]"
  changes_at: >
    {turn: {'input': [input.shape[at] + (shape_at[turn][at] - first_shape[at]) * multiples[at] for at in range(3)]
                     + [input.shape[3]]}
     for turn in turns}
suites:
  calls:
    why: The output's shape and the strides follow the input's shape.
    types: [float32, int8]
    strength: 1
    only: {story: [data, all]}
    cross: [[T, story]]
