op: LOGICAL_NOT
summary: Turns true into false, and false into true.
options: LogicalNotOptions
types:
  - T: [bool]

inputs:
  x: {type: T}
outputs:
  output: {type: T, shape: x.shape}

examples:
  truth_table:
    inputs: {x: [false, true]}
    outputs: [[true, false]]
