use: [folds_windows]

draw:
  room: dims
inputs:
  init_value:
    value: neutral if chance(0.5) else pick([2, 3]) if reduce_function in ['ADD', 'MUL'] else pick(list(input.values) or [0])
  window_shape: {value: drawn_window, constant: always}
  window_strides: {value: drawn_steps, constant: always}
  window_dilations: {value: drawn_gaps, constant: always}
