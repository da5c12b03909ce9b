use: [moves]
brief: The kernel goes by element width alone. Long, wide and constant operands are in its suites.
unpaired: T not in ('float32', 'int8')

draw:
  usual: T == 'float32'
  rank: pick([2, 1, 3, 5], weights=[4, 2, 3, 1]) if usual else 2
  sizes: "[pick([1, extent, between(1, extent)]) if extent else 0 for extent in operand.shape]"
  collapsed: "[at for at, size in enumerate(sizes) if size == 1 and chance(0.6)]"
  mapped: sample(range(rank), between(1, min(rank, 3)))
  batch: "[between(1, 3) for _ in range(pick([1, 0, 2], weights=[4, 1, 2]))] if operand.size < 19 else [2]"
  vector_at: len(batch) if chance(0.6) else between(0, len(batch))
  stray: pick([0, 2, 2**31 - 1], weights=[3, 3, 1])
attrs:
  offset_dims: {draw: "sorted(sample(range(len(batch) + rank - len(collapsed)), rank - len(collapsed)))"}
  collapsed_slice_dims: {draw: collapsed}
  start_index_map: {draw: mapped}
  index_vector_dim: {draw: vector_at}
  slice_sizes: {draw: sizes}
  indices_are_sorted: {draw: usual and chance(0.2)}
inputs:
  operand: {shape: "shape(rank, high=5 if rank < 3 and usual else 3)", quant: quantization(optional=True)}
  start_indices:
    shape: batch[:vector_at] + [len(mapped)] + batch[vector_at:]
    value: slice_starts([operand.shape[at] - sizes[at] for at in mapped], vector_at, stray, indices_are_sorted)

rules:
  a_size_per_axis:
    breaks: [{slice_sizes: "slice_sizes + [1]"}]

let:
  room: "[operand.shape[at] - slice_sizes[at] for at in start_index_map]"
cover:
  start_below_zero: output.size > 0 and any(start < 0 for vector in starts for start in vector)
  slice_past_the_end: output.size > 0 and any(start > most for vector in starts for start, most in zip(vector, room))
  axes_mapped_out_of_order: not ascending(start_index_map)
  index_vector_not_last: index_vector_dim < start_indices.rank - 1 and len(start_index_map) > 1
  offsets_before_batches: len(offset_dims) > 0 and len(batch_dims) > 0 and offset_dims[0] < batch_dims[-1]
  all_collapsed: offset_dims == []
immune:
  ignores_indices_are_sorted: The option only promises something of the starts.
