use: [arg_extreme]

let:
  best: "[max(row) for row in input.rows]"
