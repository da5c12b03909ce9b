ops: [GATHER, EMBEDDING_LOOKUP]
extends: lookups
use: [repeated]
draw:
  dims: [between(20, 40), "pick([4, 9, 16])"]
  along: 0
  asked: "[between(4, 9)] if op == 'EMBEDDING_LOOKUP' else [batch, between(4, 9)]"
  first_shape: asked
  axes_by_role: "{'width': [0]} if op == 'EMBEDDING_LOOKUP' else {'batch': [0], 'width': [1]}"
  later_calls: >
    [None if turn == 'first'
     else {'lookups': [between(0, dims[0] - 1) for _ in range(shape_at[turn][0])]} if op == 'EMBEDDING_LOOKUP'
     else {'indices': [[between(0, dims[0] - 1) for _ in range(shape_at[turn][1])] for _ in range(shape_at[turn][0])]}
     for turn in turns]
suites:
  calls:
    why: Other tokens, and more or fewer of them, from a stored table.
    ops: [GATHER]
    strength: 1
    only: {story: [data, batch, width, all]}
    cross: [[T, story]]
  calls_with_stored_picks:
    why: Stored picks from a map that is resized, so that the strides change.
    ops: [GATHER]
    types: [float32, int8]
    strength: 1
    only: {story: [data, all]}
    draw:
      dims: small_map
      along: 2
      asked: [4]
      first_shape: dims
      axes_by_role: "{'batch': [0], 'height': [1], 'channels': [3]}"
      later_calls: "[None if turn == 'first' else {'params': shape_at[turn]} for turn in turns]"
    cross: [[T, story]]
  calls_of_embeddings:
    why: Other tokens, and more or fewer of them, from a stored table.
    ops: [EMBEDDING_LOOKUP]
    strength: 1
    factors:
      T:
        float32: {T: float32, O: float32, scale_per_row: false}
        int8: {T: int8, O: float32, scale_per_row: true}
    only: {story: [data, width]}
    cross: [[T, story]]
