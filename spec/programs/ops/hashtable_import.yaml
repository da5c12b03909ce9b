op: HASHTABLE_IMPORT
summary: Fills a table from keys and values, unless it has been filled before.
results: []
rules:
  one_shape: Keys and values have one shape.
  table_types: Keys and values have the table's types.
undefined:
  conflicting_keys: Equal keys with different values. TFLite and the reference keep the first, and TensorFlow refuses.

use: [vocabulary, imported_twice, large]

programs:
  fed:
    why: Keys and values are fed, with values that need all their bits. The table outlives the call that filled it.
    types: [string, int64]
    factors:
      repeats: [1, 2]
    cross: [[T, repeats]]
    calls: repeats
    let:
      count: 4
      entries: "[2 ** 63 - 1, -2 ** 63, 2 ** 32 + between(1, 9), 0, -1] if T == 'string' else [b'', b'x' * 300] + words(3)"
      given: count
      own_table: "[T, V]"
    feeds: {asked: listed(keys), first: "listed(keys[call:call + count])", values: "listed(entries[:given], V)"}
    main:
      - words = HASHTABLE(table_id=table_id, key_dtype=upper(own_table[0]), value_dtype=upper(own_table[1]))
      - HASHTABLE_IMPORT(words, first, values)
      - found(words, asked)
    breaks:
      one_shape: {given: count - 1}
      table_types: {own_table: "[V, T]"}
