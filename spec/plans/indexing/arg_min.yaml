use: [arg_extreme]

let:
  best: "[min(row) for row in input.rows]"
