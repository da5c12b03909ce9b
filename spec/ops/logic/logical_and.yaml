op: LOGICAL_AND
summary: Whether both x and y are true, with broadcasting.
use: [broadcasting]
options: LogicalAndOptions
types:
  - T: [bool]

examples:
  truth_table:
    inputs: {x: [[false], [true]], y: [false, true]}
    outputs: [[[false, false], [false, true]]]
