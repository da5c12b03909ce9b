ops: [ARG_MAX, ARG_MIN]
extends: arg_extremes
use: [repeated]
draw:
  dims: small_map
  along: pick([3, 3, 1])
  least_shape: replaced([1, 1, 1, 1], along, 2)
suites:
  calls:
    why: The best so far must not outlive a call, and the length of a row follows the input's shape.
    types: [float32, int8]
    strength: 1
    only: {story: [data, all]}
    cross: [[T, story]]
