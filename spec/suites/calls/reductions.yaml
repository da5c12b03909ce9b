ops: [MEAN, SUM, REDUCE_MAX, REDUCE_MIN]
extends: reductions
use: [repeated]
factors:
  letters: [KRRK, KKKR]
draw:
  dims: small_map
inputs:
  axis: {constant: not feeds_parameters}
suites:
  calls:
    why: Sums start from scratch that each call must clear, and a mean's divisor is folded into its multiplier.
    strength: 1
    only: {story: [data, batch, height, channels, all]}
    cross: [[T, story], [story, letters]]
  calls_with_fed_axes:
    why: Axes that are fed must be resolved, and the output resized, in every call.
    types: [float32, int8]
    strength: 1
    only: {story: [data], letters: [KRRK], resizes: [up first]}
    draw: {feeds_parameters: true, later_calls: "[{'axis': pick([[0, 1], [2, 3], [-1, 1]])}, None]"}
