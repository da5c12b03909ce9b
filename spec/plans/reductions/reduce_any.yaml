use: [reducer_logical]

draw:
  decisive_value: true

let:
  decisive: true
