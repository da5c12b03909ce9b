ops: [BATCH_MATMUL]
use: [calibrated]
factors:
  form:
    float32: {T: float32, Y: float32, O: float32}
    int8: {T: int8, Y: int8, O: int8}
    int16: {T: int16, Y: int16, O: int16}
  adj_x: [false, true]
  adj_y: [false, true]
  # Weights are constant and symmetric. In attention the right side is computed too, and has a zero point.
  right_side: [weights, computed]
draw:
  y_zero_point: 0 if right_side == 'weights' or Y == 'int16' else pick([-1, 1]) * between(1, 40)
inputs:
  x: {shape: "x_batch + ([depth, rows] if adj_x else [rows, depth])", fill: "activations(depth, weighted=True)"}
  y:
    shape: y_batch + ([columns, depth] if adj_y else [depth, columns])
    fill: trained('x', depth, zero_point=y_zero_point)
    constant: right_side == 'weights'
outputs:
  output: calibrated()

suites:
  broadcasts:
    why: Each batch axis is equal or is 1 on either side, and the ranks may differ, under each adjoint.
    tables:
      batches:
        columns: [x_batch, y_batch]
        rows:
          - [[], []]
          - [[1], [1]]
          - [[3], [3]]
          - [[3], [1]]
          - [[1], [3]]
          - [[3], []]
          - [[], [3]]
          - [[1, 3], [1, 3]]
          - [[2, 3], [2, 3]]
          - [[2, 3], [2, 1]]
          - [[2, 1], [2, 3]]
          - [[2, 3], [1, 3]]
          - [[2, 3], [1, 1]]
          - [[2, 1], [1, 3]]
          - [[1, 3], [2, 3]]
          - [[1, 3], [2, 1]]
          - [[1, 1], [2, 3]]
          - [[2, 3], [3]]
          - [[3], [2, 3]]
          - [[2, 3], []]
          - [[2, 1, 3], [2, 2, 1]]
    draw: {rows: "between(2, 6)", depth: "between(3, 18)", columns: "between(2, 9)"}
    cross:
      - [form, batches, right_side]
      - [form, batches, adj_x]
      - [form, batches, adj_y]
      - [batches, adj_x, adj_y]
      - [form, adj_x, adj_y, right_side]

  tails:
    why: Vectors have kernels of their own, and each remainder of an unrolled loop has its code.
    factors:
      rows: [1, 2, 4, 7]
      depth: [1, 3, 8, 16, 18, 37]
      columns: [1, 3, 4, 8, 17]
    draw: {x_batch: "pick([[], [2], [1, 2]])", y_batch: x_batch}
    cross:
      - [form, depth, columns]
      - [form, rows, adj_x, adj_y]
      - [form, columns, adj_y, right_side]
      - [form, rows, columns]
      - [form, source, right_side]

  squares:
    why: With square matrices, no shape gives away an adjoint that was ignored or done twice.
    draw: {rows: "pick([4, 8, 16])", depth: rows, columns: rows, x_batch: [2], y_batch: [2]}
    strength: 1
    cross: [[form, adj_x, adj_y, right_side]]

  other_types:
    why: 16-bit activations by 8-bit weights, over several blocks.
    factors:
      form:
        int16 by int8: {T: int16, Y: int8, O: int16}
    draw:
      rows: "between(17, 24)"
      depth: "between(33, 70)"
      columns: "between(17, 40)"
      x_batch: [2]
      y_batch: []
      y_zero_point: 0
    strength: 1
    cross: [[adj_x, adj_y, right_side]]

  wide:
    why: Rows, depth and columns are all past a block or several, on and off the multiples that kernels block by.
    factors:
      rows: [1, 16, 35, 67]
      depth: [32, 67, 136, 261]
      columns: [19, 33, 64, 70]
    tables:
      batches: {columns: [x_batch, y_batch], rows: [[[], []], [[3], [3]], [[2], []], [[2, 1], [1, 2]]]}
    cross:
      - [form, adj_x, adj_y, right_side, batches]
      - [form, rows, depth]
      - [form, depth, columns]
      - [form, rows, columns]

  all_large:
    why: Enough work for up to eight threads, and sums of many blocks of depth, with every dim ragged.
    tables:
      product:
        columns: [x_batch, rows, depth, columns]
        rows:
          - [[1], 131, 267, 133]
          - [[2], 17, 521, 35]
          - [[], 9, 1031, 18]
          - [[], 5, 2047, 17]
          - [[13], 19, 33, 21]
          - [[], 261, 35, 259]
    draw: {y_batch: x_batch}
    strength: 1
    cross: [[form, product]]

  networks:
    why: The two products of attention, for a whole sequence and for one token, at their true sizes.
    only: {form: [float32, int8]}
    draw:
      y_batch: x_batch
      adj_x: false
      right_side: "'computed'"
      # Scores come from queries, and the second product takes probabilities.
      source: "'linear' if adj_y else 'relu'"
    strength: 1
    cross: [[layer, form]]
    tables:
      layer:
        columns: [network, x_batch, rows, depth, columns, adj_y]
        rows:
          - [ViT-Tiny, [1, 3], 197, 64, 197, true]
          - [ViT-Tiny, [1, 3], 197, 197, 64, false]
          - [BERT-Tiny, [1, 2], 128, 64, 128, true]
          - [BERT-Tiny, [1, 2], 128, 128, 64, false]
          - [BERT-Tiny, [1, 2], 1, 64, 128, true]
          - [BERT-Tiny, [1, 2], 1, 128, 64, false]
