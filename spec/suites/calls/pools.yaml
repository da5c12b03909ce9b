ops: [AVERAGE_POOL_2D, MAX_POOL_2D]
extends: pools
use: [repeated]
factors:
  window: [[2, 2], [3, 3]]
  step: [[1, 1], [2, 2]]
  padding: [SAME, VALID]
draw:
  channels: small_map[3]
  least_shape: "[1] + (kernel if padding == 'VALID' else [1, 1]) + [1]"
suites:
  calls:
    why: Padding, the table of window addresses and the divisors at the borders follow the input's shape.
    strength: 1
    cross: [[T, story], [story, padding], [story, step]]
  calls_past_the_window:
    why: A window as large as the image has a kernel of its own, which a resize must leave.
    types: [float32, int8]
    strength: 1
    only: {story: [all]}
    draw: {window: None, step: [1, 1], padding: "'VALID'", resizes: "['up', 'first']"}
