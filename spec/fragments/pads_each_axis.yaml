# An op whose `paddings` hold a row [before, after] for each axis of its input.
moves: true

inputs:
  input: {type: T}
  paddings: {type: P, part: parameter, layout: [axis, before_and_after]}
outputs:
  output:
    type: T
    shape: "[extent + sum(row) for extent, row in zip(input.shape, paddings.rows)]"
    quantized_as: input

rules:
  a_pair_for_each_axis:
    holds: paddings.shape == [input.rank, 2]
  padding_not_negative:
    holds: all(amount >= 0 for amount in paddings.values)
