op: HASHTABLE_SIZE
summary: Gives the number of a table's keys, as an int64 of the shape [1].
results: listed([0], 'int64')

use: [vocabulary, imported_twice, large]

programs:
  repeated:
    why: The size before an import, and after one in which some pairs come twice.
    types: [string, int64]
    let: {again: "between(1, 3)"}
    feeds: {given: "listed(known + known[:again])", values: "listed(entries[:count] + entries[:again], V)"}
    main:
      - words = table(table_id)
      - before = HASHTABLE_SIZE(words)
      - HASHTABLE_IMPORT(words, given, values)
      - "[before, HASHTABLE_SIZE(words)]"
