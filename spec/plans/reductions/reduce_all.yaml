use: [reducer_logical]

draw:
  decisive_value: false

let:
  decisive: false
