# Two operands of one type, x and y, that are broadcast against each other.
draw:
  either_way: broadcast_shapes(2, rank=6)
  # The few very long cases are there for narrow offsets into the data operand, so x must be long in them.
  shapes: either_way[::-1] if prod(either_way[0]) < 2000 < prod(either_way[1]) else either_way
inputs:
  x: {shape: "shapes[0]", constant: either}
  y: {shape: "shapes[1]", constant: either}

rules:
  shapes_broadcast:
    breaks:
      - {when: "x.rank > 0 and y.rank > 0 and x.shape[-1] > 1", y.shape: "replaced(y.shape, -1, x.shape[-1] + 1)"}
      - {when: "x.rank > 1 and x.shape[0] > 1", y.shape: "replaced(x.shape, 0, x.shape[0] * 2)"}
      - {when: "y.rank > 1 and 1 < y.shape[0] != y.shape[-1] > 1", x.shape: "y.shape[:1]"}

let:
  met: first_pairs(x, y)
  x_stretched: x.size < output.size
  y_stretched: y.size < output.size
  # Per axis of the output that is longer than 1: which operand is broadcast along it, if either.
  stretched: >
    ['x' if a == 1 else 'y' if b == 1 else '-'
     for a, b in zip([1] * (y.rank - x.rank) + x.shape, [1] * (x.rank - y.rank) + y.shape) if max(a, b) > 1]
  # Kernels have a loop of their own for each of these.
  loop: >
    'both' if x_stretched and y_stretched
    else ('single x' if x.size == 1 else 'x') if x_stretched
    else ('single y' if y.size == 1 else 'y') if y_stretched else 'neither'
cover:
  equal_shapes: x.shape == y.shape and x.size > 1
  x_broadcast: loop == 'x'
  y_broadcast: loop == 'y'
  both_broadcast: loop == 'both'
  x_of_lower_rank: 0 < x.rank < y.rank and x.size > 1
  y_of_lower_rank: 0 < y.rank < x.rank and y.size > 1
  lower_rank_has_more_elements: (x.rank - y.rank) * (x.size - y.size) < 0
  scalar_x: x.rank == 0 and y.size > 1
  scalar_y: y.rank == 0 and x.size > 1
  two_scalars: output.rank == 0
  only_ranks_differ: x.rank != y.rank and loop == 'neither'
  last_axis_broadcast: len(set(stretched)) > 1 and stretched[-1] != '-'
  middle_axis_broadcast: len(set(stretched)) > 1 and stretched[0] == stretched[-1] == '-'
  alternating_broadcast: len([1 for a, b in zip(stretched, stretched[1:]) if a != b]) > 2
  broadcast_past_rank_4: output.rank > 4 and output.shape[0] > 1 and len(set(stretched)) > 1
  constant_x_broadcast: x.constant and not y.constant and x_stretched
  constant_y_broadcast: y.constant and not x.constant and y_stretched
spread:
  loop: [T, x.quant is None, loop]
  rank_gap: x.rank - y.rank
