ops: [L2_POOL_2D, LOCAL_RESPONSE_NORMALIZATION, RFFT2D]
use: [repeated_briefly]
draw:
  first_shape: "[1, 2, 4] if op == 'RFFT2D' else [1, 3, 2, 3]"
  axes_by_role: "{'height': [1], 'width': [2]}"
  padding: "'SAME'"
  filter_height: 3
  filter_width: 3
  stride_h: 2
  stride_w: 2
  radius: 1
inputs:
  input: {shape: first_shape, fill: activations(9)}
  fft_length: {value: [2, 4]}
stores_answer: op != 'L2_POOL_2D'
suites:
  calls:
    why: Padding and scratch follow the input's shape, and a transform keeps its tables.
    only: {story: [all]}
