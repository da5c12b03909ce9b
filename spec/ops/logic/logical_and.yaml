op: LOGICAL_AND
summary: Whether both x and y are true, with broadcasting.
use: [broadcasting]
options: LogicalAndOptions
types:
  - T: [bool]

cover:
  whole_truth_table: len(set(met)) == 4

examples:
  truth_table:
    inputs: {x: [[false], [true]], y: [false, true]}
    outputs: [[[false, false], [false, true]]]
