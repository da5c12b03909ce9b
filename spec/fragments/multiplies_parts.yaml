# An op that multiplies out `parts`, groups of at most `depth` elements of `input`.
inputs:
  input: {value: factors(drawn_depth)}
undefined:
  product_overflows:
    when: not input.quant and product_can_overflow(parts, input)
    why: Whether a partial product overflows or underflows depends on the order, and an integer may wrap or saturate.
tolerance:
  why: One rounding per factor, in any order.
  float: {ulps: depth}
cover:
  zero_factor: any(len(part) > 1 and input.zero_point in part for part in parts)
  even_count_of_negatives: any(sum(v < input.zero_point for v in part) == 2 for part in parts[:16])
