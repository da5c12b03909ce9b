# What SPLIT and SPLIT_V share.
takes:
  input: The operand that is split.
  axis: The operand that says along which axis.
  output: The list of pieces.
moves: true
data: input

attrs:
  num_splits: {}

let:
  at: from_start(axis.item, input.rank)
  extent: input.shape[at]
rules:
  axis_in_range:
    holds: is_axis(axis.item, input.rank)
unchecked:
  one_output_per_split:
    holds: len(output) == num_splits > 0
    why: A case's outputs are its control's, so no golden can break this alone.
