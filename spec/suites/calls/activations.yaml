ops: [RELU, RELU6, HARD_SWISH, LEAKY_RELU, LOGISTIC, TANH, GELU]
extends: activations
use: [repeated]
draw:
  dims: "[batch, between(2, 3), between(2, 3), pick([3, 4, 9])]"
suites:
  calls:
    why: Tables are built once, and the count of elements is worked out ahead of the call.
    types: [float32, int8]
    strength: 1
    only: {story: [data, all]}
    cross: [[T, story]]
