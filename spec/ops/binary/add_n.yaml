op: ADD_N
summary: Adds any number of tensors of one shape.
options: AddNOptions
types:
  - T: [float32, int32]

draw:
  common_shape: shape(between(0, 6))
  # The more elements, the fewer operands, to keep a case small.
  operand_count: >
    2 if prod(common_shape) > 300 else between(2, 5) if prod(common_shape) > 8 else pick([2, 3, 4, 5, 8, 17, 33])
  # Every partial sum fits.
  share: 0.999 / operand_count
inputs:
  terms:
    type: T
    count: operand_count
    shape: common_shape
    value: within_shares(-share, share)
    constant: either
outputs:
  output: {type: T, shape: "terms[0].shape"}

rules:
  shapes_match:
    holds: all(term.shape == terms[0].shape for term in terms)
    breaks:
      - {when: "terms[0].rank > 0", terms.shape: "replaced(common_shape, -1, common_shape[-1] + 1)"}
      - {when: "terms[0].rank > 1 and common_shape[0] != common_shape[-1]", terms.shape: "common_shape[::-1]"}
undefined:
  one_operand:
    when: len(terms) < 2
    why: TFLite wants two operands; a backend that copies a single one is not wrong.
  partial_sum_overflows:
    when: sum(term.largest for term in terms) > terms[0].high * 0.9995 and sum_can_overflow(aligned(terms), terms[0])
    why: Whether a partial sum leaves the type depends on the order of adding.

tolerance:
  why: One rounding per term, in any order.
  float: {terms: len(terms)}

cover:
  odd_count: len(terms) % 2 == 1
  more_than_16_operands: len(terms) > 16
  scalars: output.rank == 0
  constant_among_runtime_operands: len(set([term.constant for term in terms])) > 1
spread:
  count: [T, len(terms)]

examples:
  three:
    inputs: {terms: [[1, 2], [10, 20], [100, -200]]}
    outputs: [[111, -178]]
  past_24_bits:
    types: {T: int32}
    inputs: {terms: [[2**30], [1], [2**29]]}
    outputs: [[2**30 + 2**29 + 1]]
  infinite_term:
    inputs: {terms: [[inf, 1], [1, 1]]}
    outputs: [[inf, 2]]
  nan_stays:
    inputs: {terms: [[nan, 1, 1], [1, nan, 1]]}
    outputs: [[nan, nan, 2]]
