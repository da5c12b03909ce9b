ops: [BATCH_MATMUL]
extends: batch_matmul
use: [repeated]
draw:
  source: pick(['relu', 'linear'])
  grain: pick(['whole', 'fine'])
  rows: between(3, 6)
  depth: between(5, 18)
  columns: between(3, 9)
  x_batch: [batch]
  y_batch: "[] if right_side == 'weights' else [batch]"
  # Stored weights fix the depth and the columns.
  first_shape: [batch, rows, columns, depth]
  axes_by_role: "{'batch': [0], 'height': [1]} if right_side == 'weights' else {'batch': [0], 'height': [1], 'width': [2], 'channels': [3]}"
  # The operand whose batch falls to 1 in the second call, which starts a broadcast that the third ends.
  falling: None
  changes_at: >
    {turn: {'x': [1 if falling == 'x' and turn == turns[0] else shape_at[turn][0]]
                 + [shape_at[turn][at] for at in ([3, 1] if adj_x else [1, 3])],
            'y': None if right_side == 'weights' else [1 if falling == 'y' and turn == turns[0] else shape_at[turn][0]]
                 + [shape_at[turn][at] for at in ([2, 3] if adj_y else [3, 2])]}
     for turn in turns}
suites:
  calls:
    why: Each side is transposed into scratch. That may be done once for stored weights, and for nothing else.
    strength: 1
    only: {story: [data, all]}
    cross: [[form, story, right_side, adj_y], [form, story, adj_x]]
  calls_by_axis:
    why: Attention over a sequence that grows and shrinks.
    strength: 1
    only: {story: [batch, height, width, channels, turned], right_side: [computed], form: [float32, int8]}
    cross: [[form, story]]
  calls_that_broadcast:
    why: A resize starts a broadcast over the batch, and the next ends it.
    strength: 1
    factors: {falling: [x, "y"]}
    only: {story: [batch], right_side: [computed], form: [float32, int8], resizes: [up first]}
    cross: [[form, falling]]
