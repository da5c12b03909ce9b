op: LOGICAL_NOT
summary: Turns true into false, and false into true.
options: LogicalNotOptions
types:
  - T: [bool]

inputs:
  x: {type: T, shape: "shape(between(0, 6))", constant: either}
outputs:
  output: {type: T, shape: x.shape}

cover:
  both_values: x.distinct == 2
spread:
  rank: x.rank

examples:
  truth_table:
    inputs: {x: [false, true]}
    outputs: [[true, false]]
