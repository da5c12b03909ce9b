ops: [STABLEHLO_PAD]
factors:
  T: [float32, int8, uint8, int16]
draw:
  stored: true
inputs:
  operand: {shape: dims, fill: "numbers(-1000, 1000, 1 / 64)"}
  padding_value: {value: 7, constant: stored}
suites:
  wide:
    why: The border of a convolution, the zeros of a transposed one, and a crop, at sizes for tiles and threads.
    unless:
      - {when: "T in ('uint8', 'int16') and dims[0] == 3", why: The kernel goes by width alone.}
    tables:
      layer:
        columns: [dims, edge_padding_low, edge_padding_high, interior_padding]
        rows:
          - [[2, 37, 43, 21], [0, 1, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]]
          - [[3, 7, 9, 19], [0, 1, 1, 0], [0, 2, 2, 0], [0, 1, 1, 0]]
          - [[3, 13, 11, 35], [0, -2, 0, 3], [0, 0, -1, -4], [0, 0, 0, 0]]
  calls:
    why: A kernel may write the padding once, though its value may change, and after a resize it lies elsewhere.
    only: {T: [float32]}
    draw:
      stored: false
      dims: [3, 5]
      edge_padding_low: [1, -1]
      edge_padding_high: [0, 2]
      interior_padding: [0, 1]
      later_calls: "[{'padding_value': 5}, {'operand': [4, 7]}, {'operand': [2, 3]}]"
