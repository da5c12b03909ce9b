# An op that combines the elements along a set of axes. `parts` holds the elements behind each output.
draw:
  # Global pooling, NHWC over [1, 2], has fast paths. They are drawn as they are and with one thing changed.
  pooling: chance(0.25)
  rank: pick([4, 3, 5], weights=[6, 1, 1]) if pooling else pick([1, 2, 3, 4, 5, 6, 0], weights=[4, 6, 6, 4, 3, 2, 1])
  axis_count: min(rank, pick([1, 2, 3, rank, 0], weights=[6, 6, 2, 2, 1]))
  # A very long axis says more when it is reduced: it then strains the count of elements too.
  chosen: picked + [a for a, n in enumerate(dims) if n > 5000 and a not in picked]
  picked: >
    pick([[1, 2], [2, 1], [1], [2], [0, 1, 2], [1, rank - 1], [rank - 2, rank - 1]], weights=[8, 2, 1, 1, 1, 1, 1])
    if pooling else sample(range(rank), axis_count)
  listed: chosen + sample(chosen, 1) if chosen and chance(0.15) else chosen
  named: listed if chance(0.5) else [pick([a, a - len(dims)]) for a in listed]
  dims: shape(rank)
  drawn_depth: prod(dims[a] for a in set(chosen))
inputs:
  input: {shape: dims}
  axis:
    value: named[0] if len(named) == 1 and chance(0.3) else named
    constant: either

rules:
  axis_in_range:
    breaks:
      - {when: axis.size > 0, axis.value: "replaced(axis.values, -1, input.rank)"}
      - {when: axis.size > 0, axis.value: "replaced(axis.values, 0, -input.rank - 1)"}

let:
  spatial: input.rank == 4 and axes == [1, 2] and min(input.shape[1:]) > 1
cover:
  negative_axis: any(a < -1 for a in axis.values)
  axes_of_both_signs: len(axes) > 1 and min(axis.values) < 0 <= max(axis.values)
  repeated_axis: axis.distinct < axis.size and depth > 1
  axis_by_both_names: len(axes) < axis.distinct and depth > 1
  unsorted_axes: starts != sorted(starts) and depth > 1
  no_axes: axis.size == 0 and input.size > 1
  scalar_axis: axis.rank == 0 and depth > 1
  all_axes: len(axes) == input.rank > 1
  scalar_output: output.rank == 0 and depth > 1
  axes_apart: len(axes) > 1 and axes[-1] - axes[0] >= len(axes) and min(input.shape) > 1
  innermost_axis_only: axes == [input.rank - 1] and depth > 1 and output.size > 1
  outermost_axis_only: axes == [0] and depth > 1 and output.size > 1
  reduced_dims_of_one: len(axes) > 0 and depth == 1 and input.size > 1
  kept_dim_of_one: depth > 1 and any(n == 1 and a not in axes for a, n in enumerate(input.shape))
  global_pooling: spatial and keep_dims
  global_pooling_without_kept_dims: spatial and not keep_dims
  global_pooling_of_a_batch: spatial and input.shape[0] > 1 and input.shape[1] != input.shape[2]
  global_pooling_over_other_axes: input.rank == 4 and len(axes) == 2 and axes != [1, 2] and min(input.shape) > 1
  global_pooling_at_another_rank: input.rank != 4 and axes == [1, 2] and min(input.shape) > 1
  long_reduction: depth > 256
spread:
  axes: axes + [input.rank] if input.rank < 5 else None
aims:
  empty_rows: {dims: [3, 0], chosen: [1]}
  long_rows: {dims: [2, 263], chosen: [1]}
  long_columns: {dims: [263, 2], chosen: [0]}
  global_pooling: {dims: [2, 3, 2, 19], chosen: [1, 2], keep_dims: true}
