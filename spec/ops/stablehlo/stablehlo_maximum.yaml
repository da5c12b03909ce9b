op: STABLEHLO_MAXIMUM
summary: The greater of two tensors of one shape, as IEEE 754 has it. A NaN wins, and −0 is less than +0.
use: [stablehlo_pair]

examples:
  floats:
    inputs: {lhs: [1, 2, -2], rhs: [-3, 5, -2]}
    outputs: [[1, 5, -2]]
  unsigned:
    types: {T: uint32}
    inputs: {lhs: [2**32 - 1, 7], rhs: [1, 2**31]}
    outputs: [[2**32 - 1, 2**31]]
  nan_on_the_left:
    inputs: {lhs: [nan, nan], rhs: [inf, -inf]}
    outputs: [[nan, nan]]
