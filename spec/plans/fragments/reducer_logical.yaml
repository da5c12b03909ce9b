# REDUCE_ALL and REDUCE_ANY.
use: [reducer]
takes:
  decisive: The value of which one element settles its group.
  decisive_value: The same, for the draws.
patterns: [distinct]

inputs:
  input: {value: "needles(decisive_value, chosen)"}

cover:
  both_answers: output.distinct == 2 and depth > 4
  decided_by_the_first: depth > 4 and any((column(parts, 0) == decisive) & (counts_in(parts, decisive) == 1))
  decided_by_the_last: depth > 16 and any((column(parts, -1) == decisive) & (counts_in(parts, decisive) == 1))
  even_count_decides: any(counts_in(parts, decisive) == 2)
  empty_reduction: reduces_nothing
