op: HASHTABLE
summary: Gives the table of that id, from strings to int64 or the other way, and makes it empty if there is none.
options: HashtableOptions
attrs: {table_id: {}, key_dtype: {enum: TensorType}, value_dtype: {enum: TensorType}}
results: handle([1])
undefined:
  other_types: Any other pair of types, which TFLite and the reference refuse.
  beside_variables: A table whose id is the number that TFLite gives a variable of the same model. They then collide.

use: [vocabulary]

programs:
  two_tables:
    why: Two tables have the same keys with other values, and ids that are neighbours or share their lowest byte.
    types: [string, int64]
    factors:
      apart: [1, 256]
    cross: [[T, apart]]
    feeds: {asked: listed(shuffled(keys))}
    main:
      - first = filled(table_id, known, entries[:count])
      - second = filled(table_id + apart, known, entries[1:count] + entries[:1])
      - "[found(first, asked), found(second, asked)]"
