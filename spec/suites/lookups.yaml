ops: [GATHER, EMBEDDING_LOOKUP]
use: [feature_maps]
draw:
  source: "'symmetric' if op == 'EMBEDDING_LOOKUP' else pick(['linear', 'symmetric'])"
  # Half precision cannot hold the odd indices past 2,048, nor 16 bits those past 32,767.
  picks: shuffled([0, dims[along] - 1, dims[along] - 2] + [between(0, dims[along] - 1) for _ in range(prod(asked) - 3)])
  stored: "'params' if along == 0 else 'indices'"
attrs:
  axis: along
inputs:
  params: {shape: dims, fill: activations(), constant: stored == 'params'}
  table: {shape: dims, fill: "trained_table(scale_per_row) if T == 'int8' else activations()"}
  indices: {shape: asked, value: picks, constant: stored == 'indices'}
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
  each_axis:
    why: Kernels copy a slice for each index, whose length the axis decides. In `place`, G marks that axis.
    ops: [GATHER]
    cross: [[T, place, asked], [T, channel_class, stored]]
    factors:
      place: [G, G., .G, G.., .G., ..G, G..., .G.., ..G., ...G]
      asked: [[1], [9], [3, 4]]
      channel_class: [few, fours, sixteens, ragged]
      stored: [params, indices, neither]
      index_type: [int32, int64]
    draw:
      I: index_type
      along: place.index('G')
      dims: sample(range(2, 8), len(place) - 1) + [channels]
      picks: "[between(0, dims[along] - 1) for _ in range(prod(asked))]"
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
