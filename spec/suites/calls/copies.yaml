ops: [RESHAPE, TILE]
extends: copies
use: [repeated]
draw:
  wide_shape: small_map
  repeats: pick([[2, 1, 1, 1], [1, 2, 1, 1], [1, 1, 1, 2]])
inputs:
  input: {shape: small_map, fill: activations()}
  # The -1 takes up whatever a resize brings.
  shape: {value: "[-1, small_map[3]]", constant: not feeds_parameters}
  multiples: {constant: not feeds_parameters}
suites:
  calls:
    why: The output's shape follows the input's, and the two may share a buffer that a resize moves.
    types: [float32, int8, uint8]
    strength: 1
    only: {story: [data, batch, all]}
    draw: {axes_by_role: "{'batch': [0], 'height': [1], 'width': [2], 'channels': [3] * (op == 'TILE')}"}
    cross: [[T, story]]
  calls_with_fed_shapes:
    why: A shape that is fed changes the output's while the input's stays.
    types: [float32, int8]
    strength: 1
    only: {story: [data], resizes: [up first]}
    draw:
      feeds_parameters: true
      later_calls: "[{'shape': [small_map[1], -1]} if op == 'RESHAPE' else {'multiples': [1, 1, 3, 2]}, None]"
