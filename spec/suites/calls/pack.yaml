ops: [PACK]
extends: pack
use: [repeated]
draw:
  bulk: "'modest'"
  wide_shape: small_map
  first_shape: values[0].shape
  axes_by_role: "{'height': [0], 'width': [1], 'channels': [2]}"
  changes_at: "{turn: {'values': [shape_at[turn]] * values_count} for turn in turns}"
suites:
  calls:
    why: Each piece's offset in the output follows the shape.
    types: [float32, int8]
    strength: 1
    only: {story: [data, all]}
    cross: [[T, story]]
