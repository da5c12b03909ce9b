ops: [GATHER, EMBEDDING_LOOKUP]
use: [feature_maps]
draw:
  source: "'symmetric' if op == 'EMBEDDING_LOOKUP' else pick(['linear', 'symmetric'])"
  # Half precision cannot hold the odd indices past 2,048, nor 16 bits those past 32,767.
  picks: shuffled([0, dims[along] - 1, dims[along] - 2] + [between(0, dims[along] - 1) for _ in range(prod(asked) - 3)])
attrs:
  axis: along
inputs:
  params: {shape: dims, fill: activations(), constant: along == 0}
  table: {shape: dims, fill: "trained_table(scale_per_row) if T == 'int8' else activations()"}
  indices: {shape: asked, value: picks, constant: along != 0}
  lookups: {shape: "[prod(asked)]", value: picks}
outputs:
  output: params.quant if op == 'GATHER' else None
suites:
  gathers:
    why: Rows of a stored table, as in a transformer's first layer, and stored picks of rows or channels.
    ops: [GATHER]
    tables:
      layer:
        columns: [dims, along, asked]
        rows: [[[2500, 33], 0, [2, 19]], [[70000, 2], 0, [40]], [[2, 4200, 4], 1, [100]], [[2, 9, 11, 48], 3, [37]]]
  vocabulary:
    why: BERT-Tiny's table, at its true size.
    ops: [GATHER]
    types: [int8]
    draw: {dims: [30522, 128], along: 0, asked: [1, 128]}
  embeddings:
    why: Rows of a stored table, which is quantized in most models.
    ops: [EMBEDDING_LOOKUP]
    factors:
      T:
        float32: {T: float32, O: float32, scale_per_row: false}
        int8: {T: int8, O: float32, scale_per_row: false}
        int8 per row: {T: int8, O: float32, scale_per_row: true}
      dims: [[2500, 33], [4100, 64], [70000, 2]]
    draw: {along: 0, asked: "[between(17, 128)]"}
