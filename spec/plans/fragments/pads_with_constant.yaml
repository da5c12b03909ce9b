# PAD and PADV2, which share a kernel.
use: [pads_each_axis]

draw:
  rank: pick([1, 2, 3, 4, 5, 0], weights=[2, 4, 3, 8, 3, 1])
  dims: shape(rank)
  whole: "[0, 3] if rank == 4 and chance(0.3) else [at for at in range(rank) if chance(0.35)]"
  long_side: 2 * pick([at for at in range(rank) if at not in whole] or [-1]) + between(0, 1)
  margins: >
    [0 if side // 2 in whole else dim(1, 3, empty=False) if side == long_side else between(0, 2 if rank < 4 else 1)
     for side in range(2 * rank)]

cover:
  scalar: input.rank == 0
  padding_wider_than_axis: any(max(row) > extent > 0 for extent, row in zip(input.shape, paddings.rows))
  nothing_but_padding: input.size == 0 and output.size > 0
  zero_point_off_zero: input.zero_point != 0 and len(padded_axes) > 0
  negative_zero_point: input.zero_point < 0 and len(padded_axes) > 0
aims:
  image: {rank: 4, whole: [0, 3]}
  float_image: {T: float32, P: int32, rank: 4, whole: [0, 3]}
  uint8_image: {T: uint8, P: int32, rank: 4, whole: [0, 3]}
  int8_image: {T: int8, P: int32, rank: 4, whole: [0, 3]}
  int8_at_limits: {T: int8, style: limits}
  uint8_at_limits: {T: uint8, style: limits}
  padded_emptiness: {rank: 2, dims: "shuffled([0, between(1, 3)])", whole: []}
