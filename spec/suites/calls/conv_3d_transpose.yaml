ops: [CONV_3D_TRANSPOSE]
extends: conv_3d_transpose
use: [repeated, repeated_windows]
factors:
  kernel: [[2, 2, 2], [3, 3, 3]]
  stride: [[2, 2, 2], [1, 1, 1]]
draw:
  channels_in: pick([2, 3, 4])
  channels_out: pick([3, 4])
suites:
  calls:
    why: The windows are added into the output, which each call must clear.
    strength: 1
    only: {story: [data], resizes: [up first]}
