ops: [STABLEHLO_GATHER]
factors:
  T:
    float32: {T: float32, I: int32}
    int8: {T: int8, I: int32}
    uint8: {T: uint8, I: int32}
    int16: {T: int16, I: int64}
draw:
  index_vector_dim: len(batch)
  stored: chance(0.5)
inputs:
  operand: {shape: dims, fill: "numbers(-1000, 1000, 1 / 64)"}
  start_indices:
    shape: batch + [len(start_index_map)]
    fill: numbers(-1, min(dims[at] for at in start_index_map))
    constant: stored
suites:
  wide:
    why: Rows of a table with more of them than 16 bits can count, an embedding's rows, and patches of an image.
    unless:
      - {when: "T in ('uint8', 'int16') and dims[0] != 2500", why: The kernel goes by width alone.}
    tables:
      layer:
        columns: [dims, batch, start_index_map, slice_sizes, collapsed_slice_dims, offset_dims]
        rows:
          - [[90000, 2], [150], [0], [1, 2], [0], [1]]
          - [[2500, 35], [3, 43], [0], [1, 35], [0], [2]]
          - [[19, 19, 17], [2, 7], [1, 0], [3, 2, 17], [], [2, 3, 4]]
  calls:
    why: Other starts and data, then more starts and fewer.
    only: {T: [float32]}
    draw:
      stored: false
      dims: [9, 5]
      batch: [4]
      start_index_map: [0]
      slice_sizes: [2, 5]
      collapsed_slice_dims: []
      offset_dims: [1, 2]
      later_calls: "[{}, {'start_indices': [7, 1]}, {'start_indices': [2, 1]}]"
