brief: One template serves every type. Tables and caches of real sizes are in its suites.
unpaired: true
patterns: [distinct, extremes, specials]

draw:
  usual: T == 'float32'
  rank: pick([2, 1, 3, 4], weights=[4, 2, 3, 1]) if usual else 2
  dims: shape(rank, high=4 if rank < 3 and usual else 3)
  sizes: "[pick([1, extent, between(1, extent)]) if extent else 0 for extent in dims]"
  inserted: "[at for at, size in enumerate(sizes) if size == 1 and chance(0.7)]"
  named_axes: sample(range(rank), between(1, min(rank, 3)))
  batch: "[between(1, 3) for _ in range(pick([1, 0, 2], weights=[5, 1, 2]))] if prod(dims) < 50 else [2]"
  vector_at: len(batch) if chance(0.6) else between(0, len(batch))
  stray: pick([0, 1, 2**31 - 9], weights=[3, 3, 1])
  updates_rank: len(batch) + rank - len(inserted)
  window_sizes: "[size for at, size in enumerate(sizes) if at not in inserted]"
  drawn_depth: prod(batch) + 1
attrs:
  update_window_dims: {draw: "sorted(sample(range(updates_rank), len(window_sizes)))"}
  inserted_window_dims: {draw: inserted}
  scatter_dims_to_operand_dims: {draw: named_axes}
  index_vector_dim: {draw: vector_at}
  indices_are_sorted: {draw: usual and chance(0.2)}
  unique_indices: {draw: usual and chance(0.2)}
  update_computation:
    draw: pick(['REPLACE', 'MAXIMUM', 'MINIMUM'] + ([] if T == 'bool' else ['ADD', 'ADD', 'MUL']))
inputs:
  input:
    shape: dims
    quant: None if update_computation in ['ADD', 'MUL'] else quantization(optional=True)
    value: &values addends(drawn_depth) if update_computation == 'ADD' else factors(drawn_depth) if update_computation == 'MUL' else data()
  scatter_indices:
    shape: batch[:vector_at] + [len(named_axes)] + batch[vector_at:]
    value: slice_starts([input.shape[at] - sizes[at] for at in named_axes], vector_at, stray, indices_are_sorted)
  updates:
    shape: >
      [window_sizes[update_window_dims.index(at)] if at in update_window_dims
       else batch[at - sum(axis < at for axis in update_window_dims)] for at in range(updates_rank)]
    quant: input.quant
    value: *values

let:
  overhangs: "[[at < 0 or at + size > dim for at, size, dim in zip(start, window, input.shape)] for start in starts]"
cover:
  one_element_twice: depth > 2
  window_outside: input.size > 0 and any(any(each) for each in overhangs)
  axes_mapped_out_of_order: not ascending(mapped)
  index_vector_not_last: index_vector_dim < scatter_indices.rank - 1 and len(mapped) > 1
  window_axes_first: len(update_window_dims) > 0 and update_window_dims[0] + len(update_window_dims) < updates.rank
spread:
  function: "[function, input.is_float]"
immune:
  ignores_indices_are_sorted: The option only promises something of the starts.
  ignores_unique_indices: The option only promises something of the starts.
