# An op that multiplies out groups of elements.
takes:
  drawn_depth: The most elements in a part, known before the values are drawn.

inputs:
  input: {value: factors(drawn_depth)}

cover:
  zero_factor: any((lengths(parts) > 1) & (counts_in(parts, input.zero_point) > 0))
  even_count_of_negatives: any(sum(each(part) < input.zero_point) == 2 for part in parts[:16])
