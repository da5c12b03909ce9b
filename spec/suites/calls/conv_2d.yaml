ops: [CONV_2D]
extends: conv_2d
use: [repeated, repeated_windows]
suites:
  calls:
    why: Padding, the table of window addresses and the size of the gathered patches all follow the input's shape.
    strength: 1
    only: {story: [data, batch, height, width, all, turned]}
    cross: [[form, story, kernel], [form, story, stride], [form, story, padding], [form, resizes]]
  calls_with_fed_weights:
    why: Weights and biases that are fed must be packed, and summed for the zero point, in every call.
    strength: 1
    only: {story: [data, channels], form: [float32, int8, uint8, int16]}
    draw:
      constant_weights: false
      changes_at: >
        {turn: {'input': shape_at[turn], 'weights': replaced(weights.shape, 3, shape_at[turn][3])} for turn in turns}
      axes_by_role: "{'channels': [3]}"
    cross: [[form, story, kernel]]
