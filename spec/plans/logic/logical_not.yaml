inputs:
  x: {shape: "shape(between(0, 6))", constant: either}

cover:
  both_values: x.distinct == 2
spread:
  rank: x.rank
