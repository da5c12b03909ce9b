ops: [SHAPE, EXPAND_DIMS, SQUEEZE, CAST, MATRIX_DIAG, DILATE]
use: [repeated_briefly]
draw:
  first_shape: "[rows, columns] + [1] * (op == 'SQUEEZE')"
  squeeze_dims: [2]
  out_type: "'INT32'"
  in_data_type: "'FLOAT32'"
  out_data_type: "'INT32'"
  changes_at: "{turn: {'diagonal' if op == 'MATRIX_DIAG' else 'input': shape_at[turn]} for turn in turns}"
inputs:
  input: {shape: first_shape, fill: activations()}
  diagonal: {shape: first_shape, fill: activations()}
  axis: {value: 1}
  dilations: {value: [2, 3]}
  padding_value: {value: -1.5, constant: true}
suites:
  calls:
    why: The output, or its shape, is worked out ahead of the call.
    only: {story: [all]}
