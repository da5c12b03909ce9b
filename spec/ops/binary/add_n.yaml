op: ADD_N
summary: Adds any number of tensors of one shape.
options: AddNOptions
types:
  - T: [float32, int32]

inputs:
  terms: {type: T, variadic: true}
outputs:
  output: {type: T, shape: "terms[0].shape"}

rules:
  shapes_match:
    holds: all(term.shape == terms[0].shape for term in terms)
undefined:
  one_operand:
    kind: past_limit
    when: len(terms) < 2
    why: TFLite wants two operands; a backend that copies a single one is not wrong.
  partial_sum_overflows:
    kind: ambiguous
    when: sum(term.largest for term in terms) > terms[0].high * 0.9995 and sum_can_overflow(aligned(terms), terms[0])
    why: Whether a partial sum leaves the type depends on the order of adding.

tolerance:
  why: One rounding per term, in any order.
  float: {terms: len(terms)}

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
