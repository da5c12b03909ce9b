ops: [TRANSPOSE_CONV]
extends: transpose_conv
use: [repeated, repeated_windows]
factors:
  kernel: [[2, 2], [3, 3]]
draw:
  least_shape: None
inputs:
  output_shape: {constant: not feeds_parameters}
suites:
  calls:
    why: The windows are added into sums, which each call must clear.
    strength: 1
    only: {story: [data], resizes: [up first]}
    cross: [[form, kernel], [form, stride]]
  calls_with_fed_sizes:
    why: The layer is resized through its output's shape, as the converter writes it for dynamic dims.
    strength: 1
    only: {story: [batch, height, width, all, turned], form: [float32, int8, uint8, int16]}
    draw:
      feeds_parameters: true
      changes_at: >
        {turn: {'input': shape_at[turn],
                'output_shape': [shape_at[turn][0]]
                  + [output_extents[at] + (shape_at[turn][at + 1] - extents[at]) * stride[at] for at in range(2)]
                  + [channels_out]}
         for turn in turns}
    cross: [[form, story]]
  calls_with_fed_weights:
    why: Weights that are fed must be transposed in every call.
    strength: 1
    only: {story: [data], resizes: [up first], form: [float32, int8, uint8]}
    draw: {constant_weights: false}
