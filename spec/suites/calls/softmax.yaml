ops: [SOFTMAX, LOG_SOFTMAX, L2_NORMALIZATION]
extends: softmax
use: [repeated]
draw:
  dims: "[batch, between(2, 3), pick([3, 7, 10, 17])]"
  axes_by_role: "{'batch': [0], 'height': [1], 'width': [2], 'channels': []}"
  least_shape: [1, 1, 2]
suites:
  calls:
    why: The count and the length of the rows are worked out ahead of the call, and a row's sum lives in scratch.
    strength: 1
    only: {story: [data, batch, width, all, turned]}
    cross: [[T, story]]
