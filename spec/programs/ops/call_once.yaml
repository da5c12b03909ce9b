op: CALL_ONCE
summary: Runs a subgraph the first time that any node names it, and never again.
options: CallOnceOptions
attrs: {init_subgraph_index: {}}
results: []

use: [delayed]
let: {dims: "[between(3, 4), between(2, 5)]"}

programs:
  initial_values:
    why: One call reads what the subgraph assigned.
    types: [float32, int8, int32]
    feeds: {x: data(dims)}
    main: ["accumulated(started('total', dims), x)"]

  several:
    why: Two nodes, with a subgraph each or one between them, and an assignment before the second.
    types: [float32, int8]
    factors:
      second: [another variable, the same subgraph, the same variable]
    cross: [[T, second]]
    calls: 2
    feeds: {x: data(dims)}
    main:
      - first = graph(start, ['a', dims])
      - CALL_ONCE(init_subgraph_index=first)
      - a = variable('a')
      - before = exchanged(a, x)
      - name = 'b' if second == 'another variable' else 'a'
      - CALL_ONCE(init_subgraph_index=first if second == 'the same subgraph' else graph(start, [name, dims]))
      - "[before, READ_VARIABLE(a if name == 'a' else variable(name), like=x)]"
