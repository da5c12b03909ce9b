ops: [ADD_N, FLOOR_DIV, FLOOR_MOD, LOGICAL_AND, LOGICAL_OR, SELECT]
use: [repeated_briefly]
draw:
  first_shape: [rows, columns]
  least_shape: [2, 2]
  # Where the op can, the second call starts a broadcast.
  changes_at: >
    {turn: {'terms': [shape_at[turn]] * 3} if op == 'ADD_N'
     else {'condition': shape_at[turn], 'x': shape_at[turn], 'y': shape_at[turn]} if op == 'SELECT'
     else {'x': shape_at[turn], 'y': [shape_at[turn][0], 1] if turn == turns[0] else shape_at[turn]}
     for turn in turns}
inputs:
  terms: {count: 3, shape: first_shape, fill: activations(3)}
  condition: {shape: first_shape, fill: coin_flips()}
  x: {shape: first_shape, fill: coin_flips() if T == 'bool' else activations()}
  y: {shape: first_shape, fill: "coin_flips() if T == 'bool' else one_signed(activations())"}
suites:
  calls:
    why: Whether the operands are broadcast, and the size of the scratch, are worked out ahead of the call.
    only: {story: [all]}
    ops: [ADD_N, FLOOR_DIV, FLOOR_MOD, SELECT]
  calls_of_masks:
    why: The same.
    ops: [LOGICAL_AND, LOGICAL_OR]
    factors: {T: [bool]}
    only: {story: [all]}
