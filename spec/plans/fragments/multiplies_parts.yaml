# An op that multiplies out groups of elements.
takes:
  drawn_depth: The most elements in a part, known before the values are drawn.

inputs:
  input: {value: factors(drawn_depth)}

cover:
  zero_factor: any(len(part) > 1 and input.zero_point in part for part in parts)
  even_count_of_negatives: any(sum(v < input.zero_point for v in part) == 2 for part in parts[:16])
