op: LOGICAL_OR
summary: Whether x or y is true, with broadcasting.
use: [broadcasting]
options: LogicalOrOptions
types:
  - T: [bool]

examples:
  truth_table:
    inputs: {x: [[false], [true]], y: [false, true]}
    outputs: [[[false, true], [true, true]]]
