ops: [SELECT_V2]
extends: select_v2
use: [repeated]
draw:
  dims: small_map
  first_shape: dims
  mask: "'whole'"
  filler: "'neither'"
  # The mask is broadcast in the second call alone.
  changes_at: >
    {turn: {'x': shape_at[turn], 'y': shape_at[turn],
            'condition': replaced(shape_at[turn], 1, 1) if moving and turn == turns[0] else shape_at[turn]}
     for turn in turns}
suites:
  calls:
    why: Whether the operands are broadcast is worked out ahead of the call.
    types: [float32, int8]
    strength: 1
    only: {story: [data, batch, all]}
    cross: [[T, story]]
