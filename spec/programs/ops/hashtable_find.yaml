op: HASHTABLE_FIND
summary: Gives the value of each key, or the default's first element for a key that the table lacks.
results: listed(list(inputs[2].values)[:1] * inputs[1].size, inputs[2].type, shape=inputs[1].shape)
rules:
  imported_first: The table has been filled.

use: [vocabulary]

programs:
  shaped:
    why: Keys of each rank, and a default that is fed and changes.
    types: [string, int64]
    factors:
      extents: [[2, 3], [], [2, 1, 2]]
      repeats: [1, 2]
    cross: [[T, extents]]
    calls: repeats
    let: {asked_id: table_id, defaults: "distinct(V, 2)"}
    feeds:
      asked: listed(([keys[-1]] + shuffled(keys))[:prod(extents)], shape=extents)
      default: listed([defaults[call]], V)
    main:
      - CALL_ONCE(init_subgraph_index=graph(fill, [table_id, known, entries[:count]]))
      - HASHTABLE_FIND(table(asked_id), asked, default)
    breaks:
      imported_first: {asked_id: table_id + 1}

  lookalikes:
    why: Keys that differ only where a short cut would not look, and values that need all their bits.
    types: [string, int64]
    let:
      stem: words(1)[0]
      low: between(1, 999)
      keys: >-
        [stem, stem + b'\0a', stem + b'\0b', b'Cat', b'cat', b'', b'caf\xc3\xa9', b'caf\xc3\xa8', stem + b'-' * 40 + b'a',
        stem + b'-' * 40 + b'b', stem + b' ', b'CAT'] if T == 'string'
        else [low, low + 2 ** 32, -low, 0, -1, 2 ** 53, 2 ** 53 + 1, 2 ** 63 - 1, -2 ** 63, low + 2 ** 16, low - 2 ** 32, 2 ** 63 - 2]
      count: 10
      known: shuffled(keys[:count])
      entries: "[each * 2 ** 33 + 1 for each in distinct(V, 11)] if T == 'string' else distinct(V, 11)"
    feeds: {asked: listed(shuffled(keys))}
    main: ["found(filled(table_id, known, entries[:count]), asked)"]
