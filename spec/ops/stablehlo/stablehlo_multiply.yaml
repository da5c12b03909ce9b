op: STABLEHLO_MULTIPLY
summary: Multiplies two tensors of one shape. Integers wrap, and the product of booleans is their logical and.
use: [stablehlo_pair]

tolerance:
  why: A float is rounded once. In half, each operand is rounded too.
  float: {ulps: 1}
  half: {ulps: 2}

examples:
  floats:
    inputs: {lhs: [[1, 2], [3, -4]], rhs: [[0.5, -2], [10, 0.25]]}
    outputs: [[[0.5, -4], [30, -1]]]
  integers_wrap:
    types: {T: uint16}
    inputs: {lhs: [65535, 256, 3], rhs: [65535, 257, 4]}
    outputs: [[1, 256, 12]]
  booleans:
    types: {T: bool}
    inputs: {lhs: [false, false, true, true], rhs: [false, true, false, true]}
    outputs: [[false, false, false, true]]
