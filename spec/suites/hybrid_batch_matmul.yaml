ops: [BATCH_MATMUL]
factors:
  form:
    int8 per tensor: {T: float32, Y: int8, per_channel: false}
    int8: {T: float32, Y: int8, per_channel: true}
  asymmetric_quantize_inputs: [true, false]
  adj_x: [false, true]
  adj_y: [false, true]
  # TFLite takes the wrong scales with two batch axes, and the plan has cases of that.
  batches:
    none: {x_batch: [], y_batch: []}
    shared weights: {x_batch: [3], y_batch: []}
    heads: {x_batch: [1, 4], y_batch: [1, 4]}
    shared data: {x_batch: [1], y_batch: [2]}
  rows: [1, 2, 5, 16]
  columns: [1, 4, 17, 32]
  depth: [3, 16, 33, 64]
draw:
  exact: true
inputs:
  x:
    shape: x_batch + ([depth, rows] if adj_x else [rows, depth])
    fill: two_valued([depth, rows if adj_x else 1]) if exact else many_valued()
  y:
    shape: y_batch + ([columns, depth] if adj_y else [depth, columns])
    fill: hybrid_weights('x', depth, 3, axis=self.rank - (2 if adj_y else 1) if per_channel else None)
    constant: true

suites:
  hybrid_layouts:
    why: Each row of each batch has its own scale, and each column of each batch its own sum, however they are laid out.
    cross: [[form, asymmetric_quantize_inputs, adj_x, adj_y, batches]]
  hybrid_many_valued:
    why: Zero points between the ends of the codes.
    only: {rows: [5], columns: [17], depth: [16, 33]}
    draw: {exact: false}
  hybrid_transformer:
    why: A small transformer's dense layers, where the converter leaves them as matrix products.
    factors: {rows: [1, 19]}
    tables:
      layer: {columns: [depth, columns], rows: [[256, 768], [1024, 256], [384, 1536]]}
    only: {batches: [none, shared weights], adj_x: [false]}
