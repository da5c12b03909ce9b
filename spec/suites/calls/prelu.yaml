ops: [PRELU]
extends: prelu
use: [repeated]
draw:
  dims: small_map
  first_shape: dims
  axes_by_role: "{'batch': [0], 'height': [1], 'width': [2]}"
  changes_at: "{turn: {'x': shape_at[turn]} for turn in turns}"
suites:
  calls:
    why: The slopes are packed once, and how they are broadcast follows the input's shape.
    strength: 1
    only: {story: [data, batch, all]}
    cross: [[T, story]]
