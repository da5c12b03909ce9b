ops: [PAD, PADV2, MIRROR_PAD]
extends: pads
use: [repeated]
draw:
  sides: pick(['.. xx xx ..', '.. .x .x ..', '.. xx xx .x'])
  most: pick([1, 2])
  dims: small_map
  least_shape: least_dims
inputs:
  paddings: {constant: not feeds_parameters}
suites:
  calls:
    why: A kernel may write the border once, and after a resize it lies elsewhere.
    strength: 1
    only: {story: [data, width, all, turned]}
    cross: [[T, story]]
  calls_with_fed_paddings:
    why: Paddings that are fed move the data, also where the output's shape stays.
    types: [float32, int8]
    strength: 1
    only: {story: [data], resizes: [up first]}
    draw:
      feeds_parameters: true
      sides: "'.. .x .x ..'"
      later_calls: "[{'paddings': [row[::-1] for row in amounts]}, {'paddings': [[max(row)] * 2 for row in amounts]}, None]"
