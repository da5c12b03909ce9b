ops: [DYNAMIC_UPDATE_SLICE]
use: [repeated_briefly]
draw:
  first_shape: [rows, columns]
  least_shape: [3, 1]
  changes_at: >
    {turn: {'operand': shape_at[turn], 'update': [1, shape_at[turn][1]], 'start_indices': [between(1, 2), 0]}
     for turn in turns}
inputs:
  operand: {shape: first_shape, fill: activations()}
  update: {shape: [1, columns], fill: activations()}
  start_indices: {value: [0, 0]}
suites:
  calls:
    why: A cache of keys is updated in place, a row further on in each call.
