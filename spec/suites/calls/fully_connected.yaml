ops: [FULLY_CONNECTED]
extends: fully_connected
use: [repeated]
factors:
  # One row has a kernel of its own, which a resize must leave or enter.
  rows: [1, 3, 6]
  keep_num_dims: [false, true]
draw:
  activation: pick(['NONE', 'RELU', 'RELU6'])
  source: pick(['relu', 'linear', 'relu6'])
  grain: pick(['whole', 'fine'])
  depth: pick([7, 16, 19, 32])
  units: pick([5, 8, 17])
  leading: "[batch, rows] if keep_num_dims else [rows]"
  axes_by_role: "{'batch': list(range(len(leading))), 'channels': [len(leading)]}"
  resizes: "pick([['up', 'up', 'first']] if rows == 1 else [['up', 'down', 'first'], ['down', 'up', 'first']])"
suites:
  calls:
    why: The count of rows picks the kernel and sizes its scratch. Packed weights and their sums outlive a call.
    strength: 1
    only: {story: [data, all]}
    draw: {axes_by_role: "{'batch': list(range(len(leading)))}"}
    cross: [[form, story, rows], [form, story, keep_num_dims]]
  calls_with_fed_weights:
    why: Weights and biases that are fed must be packed, and summed for the zero point, in every call.
    strength: 1
    only: {story: [data, channels], rows: [1, 6], form: [float32, int8, int8 per channel, uint8, int16]}
    draw:
      constant_weights: false
      changes_at: "{turn: {'input': shape_at[turn], 'weights': [units, shape_at[turn][-1]]} for turn in turns}"
    cross: [[form, story, rows]]
