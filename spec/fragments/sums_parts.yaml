# An op that adds up `parts`, groups of at most `depth` elements of `input`.
inputs:
  input: {value: addends(drawn_depth)}
undefined:
  sum_overflows:
    when: not input.quant and sum_can_overflow(parts, input)
    why: Whether a partial sum overflows depends on the order of addition, and an integer may wrap or saturate.
tolerance:
  why: One rounding per term, in any order.
  float: {terms: depth}
