use: [arg_extreme]

let:
  best: minima(axis_groups(input, [at]))
