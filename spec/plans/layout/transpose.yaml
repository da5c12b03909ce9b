use: [moves_any_width]

draw:
  any_rank: >
    pick([7, 8]) if T in ['float32', 'int8'] and chance(0.15)
    else pick([2, 1, 3, 4, 5, 6], weights=[4, 1, 5, 10, 5, 2])
  # With a dim of 1, a wrong permutation can move the elements rightly.
  dims: shape(rank, low=2 if rank < 7 and chance(0.6) else 1)
  shuffle: shuffled(range(rank))
  from_end: chance(0.2)
inputs:
  input: {shape: dims, quant: quantization(optional=True)}
  perm: {value: "[at - rank * (from_end and chance(0.6)) for at in shuffle]", constant: either}

rules:
  an_entry_for_each_axis:
    breaks:
      - perm.value: order + [0]
      - {when: rank > 1, perm.value: range(rank - 1)}
  axes_in_range:
    breaks: [{perm.value: "replaced(order, -1, rank)"}, {perm.value: "replaced(order, 0, -rank - 1)"}]

let:
  long_order: "[at for at in order if input.shape[at] > 1]"
  no_unit_dims: len(long_order) == input.rank
cover:
  identity: input.rank > 1 and ascending(order)
  not_its_own_inverse: no_unit_dims and [order[at] for at in order] != range(input.rank)
  negative_axes: any(at < -1 for at in perm.values) and not ascending(long_order)
  equal_dims_trade_places: output.shape == input.shape and not ascending(long_order)
  only_unit_axes_move: input.size > 1 and ascending(long_order) and not ascending(order)
  unit_axis_among_moved_ones: 1 in input.shape and not ascending(long_order)
  last_axis_stays: input.rank > 2 and no_unit_dims and order[-1] == input.rank - 1 and not ascending(order)
  no_axes_stay_adjacent: input.rank > 4 and no_unit_dims and all(b != a + 1 for a, b in zip(order, order[1:]))
  rank_above_6: input.rank > 6 and not ascending(long_order)
  tiles_and_remainders: order == [1, 0] and all(extent > 4 and extent % 4 for extent in input.shape)
spread:
  permutation: order if no_unit_dims and input.rank < 5 else None
  ends_of_permutation: >
    [input.rank, order[0] if input.rank == 5 else None, order[-1]] if no_unit_dims and input.rank > 4 else None
aims:
  # Kernels transpose in tiles of up to 32 x 32, so both sides need whole tiles and a remainder.
  tiles_8_bit: {T: int8, rank: 2, dims: ["between(33, 39)", "between(33, 47)"], shuffle: [1, 0], pattern: distinct}
  tiles_16_bit: {T: int16, rank: 2, dims: ["between(17, 23)", "between(17, 23)"], shuffle: [1, 0], pattern: distinct}
  tiles_32_bit: {T: float32, rank: 2, dims: ["between(17, 23)", "between(9, 15)"], shuffle: [1, 0], pattern: distinct}
  tiles_64_bit: {T: int64, rank: 2, dims: ["between(5, 7)", "between(9, 11)"], shuffle: [1, 0], pattern: distinct}
  batched_tiles: {T: float32, rank: 3, dims: [2, "between(9, 11)", "between(5, 7)"], shuffle: [0, 2, 1]}
  nhwc_to_nchw: {T: int8, rank: 4, dims: [2, 3, "between(5, 7)", "pick([3, 17])"], shuffle: [0, 3, 1, 2]}
  nchw_to_nhwc: {T: int8, rank: 4, dims: [2, "pick([3, 17])", 3, "between(5, 7)"], shuffle: [0, 2, 3, 1]}
