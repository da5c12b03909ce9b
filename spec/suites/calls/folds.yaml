ops: [CUMSUM, REDUCE_PROD, REDUCE_ANY, REDUCE_ALL, REVERSE_V2]
use: [repeated_briefly]
draw:
  reverse: chance(0.5)
  exclusive: chance(0.5)
  first_shape: "[rows * 2, 3]"
  least_shape: [3, 2]
inputs:
  input: {shape: first_shape, fill: coin_flips() if T == 'bool' else activations(span=2)}
  axis: {value: "1 if op == 'CUMSUM' else [1]"}
suites:
  calls:
    why: A running result must not outlive a call, and the length of a row follows the input's shape.
    ops: [CUMSUM, REDUCE_PROD, REVERSE_V2]
  calls_of_masks:
    why: The same.
    ops: [REDUCE_ANY, REDUCE_ALL]
    factors: {T: [bool]}
