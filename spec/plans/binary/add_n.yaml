draw:
  common_shape: shape(between(0, 6))
  # The more elements, the fewer operands, to keep a case small.
  operand_count: >
    2 if prod(common_shape) > 300 else between(2, 5) if prod(common_shape) > 8 else pick([2, 3, 4, 5, 8, 17, 33])
  # Every partial sum fits.
  share: 0.999 / operand_count
inputs:
  terms:
    count: operand_count
    shape: common_shape
    value: within_shares(-share, share)
    constant: either

rules:
  shapes_match:
    breaks:
      - {when: "terms[0].rank > 0", terms.shape: "replaced(common_shape, -1, common_shape[-1] + 1)"}
      - {when: "terms[0].rank > 1 and common_shape[0] != common_shape[-1]", terms.shape: "common_shape[::-1]"}

cover:
  odd_count: len(terms) % 2 == 1
  more_than_16_operands: len(terms) > 16
  scalars: output.rank == 0
  constant_among_runtime_operands: len(set([term.constant for term in terms])) > 1
spread:
  count: [T, len(terms)]
