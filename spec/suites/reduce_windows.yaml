ops: [REDUCE_WINDOW, STABLEHLO_REDUCE_WINDOW]
factors:
  T: [float32, int8]
draw:
  window_dimensions: window
  window_strides: steps
  window_dilations: gaps
  padding: edges
  reduce_function: function if T == 'float32' else 'MAXIMUM'
inputs:
  input: {shape: dims, fill: "numbers(-128, 127) if T == 'int8' else numbers(-4, 5) if prod(window) > 16 else numbers(-128, 127, 1 / 8)"}
  init_value: {value: "0 if reduce_function == 'ADD' else -128", constant: true}
  window_shape: {value: window}
  window_strides: {value: steps}
  window_dilations: {value: gaps}
suites:
  wide:
    why: Pools as JAX writes them, with real channel counts, and a running sum whose window is longer than a byte counts.
    tables:
      layer:
        columns: [dims, window, steps, gaps, edges, function]
        rows:
          - [[1, 34, 34, 19], [1, 3, 3, 1], [1, 2, 2, 1], [1, 1, 1, 1], [0, 0, 0, 1, 0, 1, 0, 0], MAXIMUM]
          - [[2, 13, 11, 32], [1, 2, 2, 1], [1, 2, 2, 1], [1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0], ADD]
          - [[2, 17, 9, 9], [1, 1, 3, 3], [1, 1, 1, 1], [1, 1, 2, 2], [0, 0, 0, 0, 2, 2, 2, 2], ADD]
          - [[2, 330], [1, 300], [1, 1], [1, 1], [0, 0, 299, 0], ADD]
  calls:
    why: Other data, then a longer input and a shorter one.
    draw:
      dims: [2, 7]
      window: [1, 3]
      steps: [1, 2]
      gaps: [1, 1]
      edges: [0, 0, 1, 1]
      function: "'ADD'"
      later_calls: "[{}, {'input': [3, 12]}, {'input': [1, 5]}]"
