use: [moves_any_width, pads_each_axis]

draw:
  any_rank: pick([1, 2, 3, 4, 5, 6, 0], weights=[3, 5, 3, 8, 2, 1, 1])
  dims: shape(rank, empty=mode == 'SYMMETRIC')
  whole: "[0, 3] if rank == 4 and chance(0.3) else [at for at in range(rank) if chance(0.25 if rank < 5 else 0.5)]"
  # A long axis gets a long margin too, short of what would make the case dear.
  margins: >
    [[0 if at in whole else between(0, min(extent - (mode == 'REFLECT'), 300)) for side in range(2)]
     for at, extent in enumerate(dims)]
attrs:
  mode: {draw: "pick(['REFLECT', 'SYMMETRIC'])"}

rules:
  padding_within_mirror:
    breaks:
      - {when: mode == 'REFLECT', paddings.value: "replaced(paddings.values, -1, limits[-1] + 1)"}
      - {when: mode == 'SYMMETRIC', paddings.value: "replaced(paddings.values, 0, limits[0] + 1)"}

let:
  at_limit: any(max(row) == limit > 1 for row, limit in zip(paddings.rows, limits))
cover:
  scalar: input.rank == 0
  widest_reflection: mode == 'REFLECT' and at_limit
  widest_symmetry: mode == 'SYMMETRIC' and at_limit
  symmetric_unit_axis: any(input.shape[at] == 1 for at in padded_axes)
  corners: len(padded_axes) > 1 and min(input.shape) > 1
