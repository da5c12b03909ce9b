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
  decided_by_the_first: depth > 4 and any(part[0] == decisive and part.count(decisive) == 1 for part in parts)
  decided_by_the_last: depth > 16 and any(part[-1] == decisive and part.count(decisive) == 1 for part in parts)
  even_count_decides: any(part.count(decisive) == 2 for part in parts)
  empty_reduction: reduces_nothing
