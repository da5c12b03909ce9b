ops: [STABLEHLO_SCATTER]
factors:
  T:
    float32: {T: float32, I: int32}
    int8: {T: int8, I: int32}
draw:
  index_vector_dim: 1
  update_computation: "'ADD' if T == 'float32' else 'MAXIMUM'"
inputs:
  input: {shape: dims, fill: "numbers(-128, 127, 1 / 8) if T == 'float32' else numbers(-128, 127)"}
  scatter_indices:
    shape: "[count, len(scatter_dims_to_operand_dims)]"
    fill: numbers(-1, min(dims[at] for at in scatter_dims_to_operand_dims))
  updates: {shape: "[count] + extents", fill: "numbers(-128, 127, 1 / 8) if T == 'float32' else numbers(-128, 127)"}
suites:
  wide:
    why: Rows past what half holds exactly, many updates for each row, and patches of an image.
    tables:
      layer:
        columns: [dims, count, extents, scatter_dims_to_operand_dims, inserted_window_dims, update_window_dims]
        rows:
          - [[9000, 2], 150, [2], [0], [0], [1]]
          - [[3, 35], 90, [35], [0], [0], [1]]
          - [[19, 19, 17], 14, [3, 2, 17], [1, 0], [], [1, 2, 3]]
  calls:
    why: Other starts and data, then more starts and fewer.
    draw:
      dims: [9, 5]
      count: 4
      extents: [5]
      scatter_dims_to_operand_dims: [0]
      inserted_window_dims: [0]
      update_window_dims: [1]
      later_calls: "[{}, {'scatter_indices': [7, 1], 'updates': [7, 5]}, {'scatter_indices': [2, 1], 'updates': [2, 5]}]"
