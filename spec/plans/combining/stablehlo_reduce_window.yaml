use: [folds_windows]

draw:
  drawn_spread: "[pick([1, 2, 3], weights=[4, 2, 1]) if at in moving and prod(dims) < 30 else 1 for at in range(rank)]"
  drawn_edges: "[pick([0, 1, 2, -1], weights=[4, 4, 1, 1]) * (at // 2 in moving) for at in range(2 * rank)]"
  room: "[(dim - 1) * gap + 1 + sum(edges_given[2 * at:2 * at + 2]) for at, dim, gap in zip(range(rank), dims, base_dilations or [1] * rank)]"
  edges_given: padding or [0, 0] * rank
attrs:
  window_dimensions: {draw: drawn_window}
  window_strides: {draw: "drawn_steps if chance(0.8) else []"}
  base_dilations: {draw: "drawn_spread if chance(0.7) else []"}
  window_dilations: {draw: "drawn_gaps if chance(0.7) else []"}
  padding: {draw: "drawn_edges if chance(0.85) else []"}
inputs:
  init_value:
    value: neutral if chance(0.7) or reduce_function in ['ADD', 'MUL'] else pick(list(input.values) or [0])

rules:
  options_of_one_length:
    breaks: [{window_strides: "steps + [1]"}]
  positive:
    breaks: [{window_strides: "replaced(steps, 0, 0)"}]

cover:
  padded_unevenly: output.size > 1 and min(edges) >= 0 and edges[::2] != edges[1::2]
  crops: output.size > 1 and min(edges) < 0
  spread_and_padded: output.size > 1 and max(edges) > 0 and any(dim > 1 and gap > 1 for dim, gap in zip(input.shape, spread))
  spread_on_an_outer_axis: output.size > 1 and input.rank > 1 and input.shape[0] > 1 and spread[0] > 1 and spread[-1] == 1
