op: STABLEHLO_ADD
summary: Adds two tensors of one shape. Integers wrap, and the sum of booleans is their logical or.
use: [stablehlo_pair]

tolerance:
  why: A float is rounded once.
  float: {ulps: 1}

examples:
  floats:
    inputs: {lhs: [[1, 2], [3, -4]], rhs: [[0.5, -2], [10, 0.25]]}
    outputs: [[[1.5, 0], [13, -3.75]]]
  integers_wrap:
    types: {T: int8}
    inputs: {lhs: [127, -128, 5], rhs: [1, -1, -7]}
    outputs: [[-128, 127, -2]]
  booleans:
    types: {T: bool}
    inputs: {lhs: [false, false, true, true], rhs: [false, true, false, true]}
    outputs: [[false, true, true, true]]
