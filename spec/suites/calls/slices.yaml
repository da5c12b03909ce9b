ops: [SLICE, STRIDED_SLICE]
extends: slices
use: [repeated]
draw:
  dims: small_map
  cuts: "'WPWW' if op == 'SLICE' else pick(['WPSW', 'WPBS'])"
  least_shape: "[1, ends[1], 2, 2]"
  axes_by_role: "{'batch': [0], 'width': [2], 'channels': [3]}"
inputs:
  begin: {constant: not feeds_parameters}
  size: {value: "[-1, ends[1] - starts[1], -1, -1]"}
suites:
  calls:
    why: A slice that runs to the end of an axis follows the input's shape, as do the strides.
    types: [float32, int8]
    strength: 1
    only: {story: [data, width, all]}
    cross: [[T, story]]
  calls_with_fed_starts:
    why: A start that is fed moves the slice, as over a cache of keys.
    types: [float32, int8]
    strength: 1
    only: {story: [data], resizes: [up first]}
    draw:
      feeds_parameters: true
      later_calls: "[{'begin': replaced(starts, 1, starts[1] + 1)}, None]"
