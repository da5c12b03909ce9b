# An op that combines the elements of each window.
takes:
  room: The length of each axis that the window moves along.

brief: One template serves every type. Real pools and long windows are in its suites.
unpaired: true
patterns: [distinct, extremes, specials]

draw:
  usual: T == 'float32'
  rank: pick([2, 1, 3, 4, 6], weights=[4, 3, 2, 2, 1]) if usual else between(1, 2)
  dims: shape(rank, low=2 if rank < 4 else 1, high=6 if rank < 3 else 3 if rank < 6 else 2)
  moving: sample(range(rank), min(rank, 2))
  drawn_window: "[between(1, min(max(room[at], 1), 3)) if at in moving else 1 for at in range(rank)]"
  drawn_steps: "[pick([1, 2, 3], weights=[3, 3, 1]) for _ in range(rank)]"
  drawn_gaps: "[pick([1, 2, 3]) if (size - 1) * 2 < dim or chance(0.05) else 1 for size, dim in zip(drawn_window, room)]"
  drawn_depth: prod(drawn_window) + 1
  neutral: >
    0 if reduce_function in ['ADD', 'ANY'] else 1 if reduce_function in ['MUL', 'ALL']
    else input.low if reduce_function == 'MAXIMUM' else input.high
attrs:
  reduce_function:
    draw: pick(['ALL', 'ANY', 'MAXIMUM', 'MINIMUM'] if T == 'bool' else ['MAXIMUM', 'ADD', 'MINIMUM', 'MUL'])
inputs:
  input:
    shape: dims
    quant: None if reduce_function in ['ADD', 'MUL'] else quantization(optional=True)
    value: addends(drawn_depth) if reduce_function == 'ADD' else factors(drawn_depth) if reduce_function == 'MUL' else data()
  init_value: {shape: [], quant: input.quant, constant: mostly}

cover:
  window_on_two_axes: output.size > 1 and sum(size > 1 for size in window) > 1
  last_elements_unused: output.size > 0 and any((dim - span) % step for dim, span, step in zip(padded_shape, spans, steps))
  dilated_window: output.size > 1 and spans != window
  no_window_fits: output.size == 0 and input.size > 0
spread:
  function: "[function, input.is_float]"
