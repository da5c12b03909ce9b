patterns: [distinct, extremes, specials]

draw:
  rank: pick([2, 4, 1, 3], weights=[4, 3, 1, 1])
  counts: shape(rank, high=4, empty=False)
  # The converter's blocks lie along the last axis, or for XNNPACK along the first.
  block: >
    [1] * rank if prod(counts) > 250 else
    pick([[1] * rank, [1] * (rank - 1) + [pick([4, 16, 2])], [pick([2, 4])] + [1] * (rank - 1),
    [between(1, 3) for _ in counts]], weights=[3, 2, 1, 2])
  order: shuffled(list(range(rank))) if chance(0.25) else list(range(rank))
  compressed: sample(list(range(rank)), between(1, rank)) if chance(0.3) and prod(counts) < 1000 else [-1]
  share: min(pick([0.5, 0.2, 0.9]), 600 / prod(counts))
inputs:
  input:
    shape: "[count * size for count, size in zip(counts, block)]"
    quant: quantization(symmetric=True, optional=True)
    value: pruned(data(), block, share)
    storage: sparse(self, block, compressed, order)
    constant: always

let:
  blocked_axes: sum([size > 1 for size in block_of(input)])
cover:
  single_elements: blocked_axes == 0 and input.size > 8
  blocks_along_rows: blocked_axes == 1 and block_of(input)[-1] > 1
  blocks_across_rows: blocked_axes == 1 and block_of(input)[-1] == 1
  blocks_on_several_axes: blocked_axes > 1
  axes_reordered: walk_of(input) != sorted(walk_of(input)) and min(input.shape) > 1
  several_levels_compressed: len(compressed_levels(input)) > 1
  last_level_whole: input.rank - 1 not in compressed_levels(input)
  empty_row: input.rank > 1 and input.size < 500 and any(not any(row) for row in input.rows)
  index_past_8_bits: greatest_sparse_index(input) > 255
  index_past_16_bits: greatest_sparse_index(input) > 65535
spread:
  layout: [T, input.rank, blocked_axes > 0]
aims:
  pointwise_filter: {T: float16, rank: 4, counts: [24, 1, 1, 48], block: [1, 1, 1, 1], order: [0, 1, 2, 3], compressed: [-1], share: 0.3}
  rows_of_sixteens: {T: int8, rank: 2, counts: [19, 5], block: [1, 16], order: [0, 1], compressed: [-1]}
