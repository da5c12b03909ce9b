use: [arg_extreme]

let:
  best: maxima(axis_groups(input, [at]))
