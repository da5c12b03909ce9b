ops: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]
extends: resizes
use: [repeated]
factors:
  sampling: [plain, corners, centers]
draw:
  dims: small_map
  target: "[2 * dims[1], 2 * dims[2]]"
inputs:
  size: {constant: not feeds_parameters}
suites:
  calls:
    why: The ratio, each pixel's sources and their weights follow the input's shape. Doubling has a kernel of its own.
    strength: 1
    cross: [[T, story]]
  calls_with_fed_sizes:
    why: A size that is fed changes the ratio and the output's shape while the input's stays.
    types: [float32, int8]
    strength: 1
    only: {story: [data], resizes: [up first]}
    draw:
      feeds_parameters: true
      later_calls: "[{'size': resized(target, [0, 1], turn)} for turn in shuffled(['up', 'down'])] + [None]"
