ops: [TOPK_V2, UNIQUE, WHERE]
use: [repeated_briefly]
draw:
  first_shape: "[rows * 3] if op == 'UNIQUE' else [rows, columns + 3]"
  axes_by_role: "{'batch': [0], 'height': [1] * (op != 'UNIQUE')}"
  least_shape: "[4] if op == 'UNIQUE' else [1, 3]"
  idx_out_type: "'INT32'"
  changes_at: "{turn: {'condition' if op == 'WHERE' else 'input': shape_at[turn]} for turn in turns}"
inputs:
  input: {shape: first_shape, fill: "stretch_of(activations(), 0.6, 0.605) if op == 'UNIQUE' else activations()"}
  condition: {shape: first_shape, fill: coin_flips()}
  k: {value: 3}
suites:
  calls:
    why: A heap or a table must not outlive a call, and the outputs' shapes may follow the values.
    ops: [TOPK_V2, UNIQUE]
  calls_of_masks:
    why: The output's shape follows the values.
    ops: [WHERE]
    factors: {T: [bool]}
