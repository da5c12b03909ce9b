ops: [CONV_3D]
extends: conv_3d
use: [repeated, repeated_windows]
factors:
  kernel: [[3, 3, 3], [1, 1, 1]]
  stride: [[1, 1, 1], [1, 2, 2]]
draw:
  channels_in: pick([2, 3, 4])
  channels_out: pick([3, 4])
  axes_by_role: "{'batch': [0], 'height': [1, 2], 'width': [3]}"
suites:
  calls:
    why: Padding and the size of the gathered patches follow the input's shape.
    strength: 1
    only: {story: [data, batch, height, width, all]}
