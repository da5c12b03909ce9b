op: STABLEHLO_AND
summary: The bitwise and of two integer tensors of one shape, or the logical and of booleans.
use: [stablehlo_pair]
types:
  - T: [int32, int8, int16, int64, uint8, uint16, uint32, uint64, bool]

examples:
  bits:
    inputs: {lhs: [12, -1, -8], rhs: [10, 5, -3]}
    outputs: [[8, 5, -8]]
  booleans:
    types: {T: bool}
    inputs: {lhs: [false, false, true, true], rhs: [false, true, false, true]}
    outputs: [[false, false, false, true]]
