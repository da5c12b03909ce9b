ops: [TRANSPOSE]
extends: transpose
use: [repeated]
factors:
  order: ["0312", "0231", "0213"]
draw:
  dims: small_map
inputs:
  perm: {constant: not feeds_parameters}
suites:
  calls:
    why: Strides are worked out ahead of the call, after dims of 1 are dropped and neighbours merged.
    strength: 1
    cross: [[T, story]]
  calls_with_fed_orders:
    why: An order that is fed must be read in every call.
    types: [float32, int8]
    strength: 1
    only: {story: [data], resizes: [up first], order: ["0312"]}
    draw: {feeds_parameters: true, later_calls: "[{'perm': [0, 2, 3, 1]}, {'perm': shuffled([0, 1, 2, 3])}, None]"}
