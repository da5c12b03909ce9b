op: STABLEHLO_SHIFT_LEFT
summary: Shifts lhs left by rhs bits, element by element. Bits that leave the type are lost.
use: [stablehlo_pair]
types:
  - T: [int32, int8, int16]

rules:
  shapes_equal: null
unchecked:
  shapes_equal:
    holds: lhs.shape == rhs.shape
    why: TFLite reads as many counts as lhs has elements.
undefined:
  count_out_of_range:
    kind: ambiguous
    when: rhs.size > 0 and not 0 <= min(rhs.values) <= max(rhs.values) < lhs.bits
    why: TFLite leaves it to C, where such a shift is undefined. x86 and Arm answer differently.

examples:
  doubles:
    inputs: {lhs: [1, -3, 5], rhs: [4, 1, 0]}
    outputs: [[16, -6, 5]]
  bits_are_lost:
    types: {T: int8}
    inputs: {lhs: [1, 65, -1, 2], rhs: [7, 2, 7, 7]}
    outputs: [[-128, 4, -128, 0]]
