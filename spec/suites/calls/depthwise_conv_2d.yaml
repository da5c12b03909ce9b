ops: [DEPTHWISE_CONV_2D]
extends: depthwise_conv_2d
use: [repeated, repeated_windows]
factors:
  kernel: [[3, 3], [5, 5]]
  depth_multiplier: [1, 2]
draw:
  channels_out: channels_in * depth_multiplier
suites:
  calls:
    why: Padding, the table of window addresses and the choice of a 3×3 kernel all follow the input's shape.
    strength: 1
    only: {story: [data, batch, height, width, all, turned]}
    cross: [[form, story, kernel], [form, story, stride], [form, story, padding], [form, kernel, depth_multiplier]]
  calls_with_fed_weights:
    why: Weights and biases that are fed must be packed in every call.
    strength: 1
    only: {story: [data, all], form: [float32, int8, uint8]}
    draw: {constant_weights: false}
    cross: [[form, story]]
