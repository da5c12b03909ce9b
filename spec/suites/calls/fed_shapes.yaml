ops: [BROADCAST_TO, RANGE]
use: [repeated_briefly]
draw:
  first_shape: [rows, columns]
  axes_by_role: "{'batch': [0]}"
  changes_at: "{turn: {'limit': shape_at[turn][0]} if op == 'RANGE' else {'shape': shape_at[turn]} for turn in turns}"
inputs:
  input: {shape: [1, columns], fill: activations()}
  shape: {value: first_shape, constant: false}
  start: {value: -2.0, constant: true}
  limit: {value: rows}
  delta: {value: 0.5, constant: true}
suites:
  calls:
    why: The output's shape follows the values of an operand, while every input's shape stays.
    only: {story: [all]}
