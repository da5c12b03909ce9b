# An op that multiplies out groups of elements.
takes:
  input: The operand that is combined.
  parts: The elements behind each output.
  depth: The most elements in a part.

undefined:
  product_overflows:
    kind: ambiguous
    when: not input.quant and product_can_overflow(parts, input)
    why: Whether a partial product overflows or underflows depends on the order, and an integer may wrap or saturate.

tolerance:
  why: One rounding per factor, in any order. A case is not judged in a type whose normal range some order leaves.
  float: {ulps: depth, magnitudes: product_strain(parts)}
