brief: The op is one flat loop over operands of one shape. Long, wide and constant operands are in its suites.
patterns: [distinct, extremes, wide, neighbours, specials]
unpaired: T not in ('float32', 'int32', 'int8')

draw:
  # Rank cannot matter to one type and not to another, so one type has them all.
  rank: pick([1, 0, 4, 6]) if T == usual_type else 1
  usual_type: "'float32'"
inputs:
  lhs: {shape: "shape(rank, high=5 if rank < 4 else 2)"}
  rhs: {shape: lhs.shape}

let:
  met: first_pairs(lhs, rhs)
