# For the ops of hash tables. T is the type of the keys, and the values have the other one.
let:
  V: "'int64' if T == 'string' else 'string'"
  count: between(3, 7)
  keys: distinct(T, count + 3)
  known: keys[:count]
  entries: distinct(V, count + 1)
  laid_out: [count]
  table_id: between(0, 9)

routines:
  distinct(type, number):
    - words(number) if type == 'string' else shuffled([at * 1000 + between(-499, 499) for at in range(-2, number - 2)])
  table(id): ["HASHTABLE(table_id=id, key_dtype=upper(T), value_dtype=upper(V))"]
  fill(id, own_keys, own_values):
    - >-
      HASHTABLE_IMPORT(table(id), listed(own_keys, T, constant=True, shape=laid_out),
      listed(own_values, V, constant=True, shape=laid_out))
  # As the converter writes it.
  filled(id, own_keys, own_values):
    - CALL_ONCE(init_subgraph_index=graph(fill, [id, own_keys, own_values]))
    - table(id)
  found(handle, asked): ["HASHTABLE_FIND(handle, asked, listed(entries[-1], V, constant=True))"]

programs:
  vocabulary:
    why: A table that is filled once, and asked for keys that it has and lacks.
    types: [string, int64]
    factors:
      repeats: [1, 3]
    calls: repeats
    feeds: {asked: listed(shuffled(keys))}
    main:
      - words = filled(table_id, known, entries[:count])
      - "[found(words, asked), HASHTABLE_SIZE(words)]"

  imported_twice:
    why: Only the first import counts, though the second has other keys and values.
    types: [string, int64]
    let: {count: 3}
    feeds: {asked: listed(keys), first: listed(known), values: "listed(entries[:count], V)"}
    main:
      - words = table(table_id)
      - HASHTABLE_IMPORT(words, first, values)
      - HASHTABLE_IMPORT(words, listed(keys[2:], constant=True), listed(distinct(V, 4), V, constant=True))
      - "[found(words, asked), HASHTABLE_SIZE(words)]"

  large:
    why: More entries than a byte counts, along one axis or two.
    types: [string, int64]
    share: 0.1
    let: {count: "between(130, 150) * 2", laid_out: "[count] if T == 'string' else [2, count // 2]"}
    feeds: {asked: "listed(keys[:4] + keys[-12:])"}
    main:
      - words = filled(table_id, known, entries[:count])
      - "[found(words, asked), HASHTABLE_SIZE(words)]"
