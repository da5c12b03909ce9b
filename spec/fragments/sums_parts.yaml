# An op that adds up groups of elements.
takes:
  input: The operand that is combined.
  parts: The elements behind each output.
  depth: The most elements in a part.

undefined:
  sum_overflows:
    kind: ambiguous
    when: not input.quant and sum_can_overflow(parts, input)
    why: Whether a partial sum overflows depends on the order of addition, and an integer may wrap or saturate.

tolerance:
  why: One rounding per term, in any order.
  float: {terms: depth, factors: [input]}
