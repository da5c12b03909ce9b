# Two operands of one type, x and y, that are broadcast against each other.
inputs:
  x: {type: T}
  y: {type: T}
outputs:
  output: {type: T, shape: "broadcast(x.shape, y.shape)"}

let:
  wide_broadcast: x.shape != y.shape and max(x.rank, y.rank) > 4
rules:
  shapes_broadcast:
    role: broadcast
    holds: broadcastable(x.shape, y.shape)
