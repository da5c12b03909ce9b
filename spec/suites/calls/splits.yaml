ops: [SPLIT, SPLIT_V, UNPACK]
extends: splits
use: [repeated]
draw:
  wide_shape: small_map
  along: pick([1, 3])
  count: pick([2, 3])
  resized_axes: "[at for at in range(4) if moving and at != along]"
suites:
  calls:
    why: Every output is resized, and each may be a view at an offset that follows the input's shape.
    types: [float32, int8]
    strength: 1
    only: {story: [data, all]}
    cross: [[T, story]]
