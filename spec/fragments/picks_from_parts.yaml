# An op that picks the greatest or the least element of each part.
takes:
  input: The operand that is combined.
  parts: The elements behind each output.
  sign: 1 picks the greatest element, and -1 the least.

undefined:
  nan:
    kind: ambiguous
    when: input.has_nan
    why: TFLite's kernels skip a NaN or return it, depending on where it stands.
  both_zeros:
    kind: ambiguous
    when: input.has_negative_zero and zeros_tie_for_first(parts, sign)
    why: The two zeros are equal, so either may be picked.
