ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
extends: hybrid_convolutions
use: [repeated]
suites:
  hybrid_calls:
    why: Each call's images have zero points of their own, which the border must be filled with anew.
    strength: 1
    # A fill's groups keep their length, so only the batch is resized.
    only: {story: [data, batch], form: [int8, int8 per tensor], kernel: [[3, 3]], stride: [[1, 1], [2, 2]], padding: [SAME],
      channels_in: [8, 17], channels_out: [7]}
    unless:
      - {when: op == 'TRANSPOSE_CONV' and story == 'batch', why: The output's shape is a constant.}
    cross: [[form, story]]
