# For the ops that hand operands to one subgraph. Each gives two routines: `selector(first)`, the feed that picks a
# subgraph, and `either(which, first, second, operands)`, the node.
programs:
  returned:
    why: Outputs that no node of the subgraph makes, or that are listed in another order, and inputs that it ignores.
    types: [float32, int8]
    factors:
      gives: [an input, a constant, the last first, without an input]
    cross: [[T, gives]]
    let: {dims: "[between(3, 4), between(2, 5)]"}
    feeds: {x: data(dims), y: data(dims), which: selector(first_taken)}
    routines:
      unusual(x, y):
        - a = rolled(y)
        - >-
          [a, x] if gives == 'an input' else [data(dims, constant=True), mixed(a, x)] if gives == 'a constant'
          else [differing(x, a), a] if gives == 'the last first' else [a, rolled(a)]
      usual(x, y): ["[differing(x, y), rolled(x)]"]
    main: ["either(which, unusual if first_taken else usual, usual if first_taken else unusual, [x, y])"]

  handed:
    why: Values that need all their bits pass in and out, in lengths on and off whole words.
    types: [float32, int8, float16, int16, int64, bool]
    factors:
      size: [odd, wide]
    cross: [[T, size]]
    only: T in ['float32', 'int8'] or size == 'odd'
    feeds: {x: "data(dims, precise=True)", which: selector(first_taken)}
    routines:
      turned(x): ["rolled(rolled(x))"]
    main: ["either(which, rolled, turned, [x])"]

  resized:
    why: Later calls have more rows and then fewer, so the subgraph's tensors must be sized anew.
    types: [float32, int8]
    calls: 3
    let: {rows: "[3, between(4, 9), 2]", columns: width()}
    feeds: {x: "data([rows[call], columns])", y: "data([columns])", which: selector(call != 1)}
    routines:
      summed(x, y): ["ADD(x, y)"]
    main: ["either(which, summed, differing, [x, y])"]

  alternating:
    why: Each call takes another branch than the last, or the same one with other data.
    types: [float32, int8]
    calls: 4
    feeds: {x: data(dims), y: data(dims), which: "selector(first_taken == (call in [0, 3]))"}
    main: ["either(which, mixed, differing, [x, y])"]

  reshaping:
    why: The branches give different shapes.
    types: [float32, int8]
    factors:
      longer_first: [false, true]
    calls: 3
    feeds: {x: data(dims), y: data(dims), which: selector(longer_first == (call != 1))}
    routines:
      joined(x, y): ["CONCATENATION(x, y, axis=0)"]
    main: ["flipped(either(which, joined, differing, [x, y]))"]

  assigning:
    why: Each branch changes a variable of its own, which the other must leave alone.
    types: [float32, int8]
    factors:
      first_taken: [true, false]
    feeds: {x: data(dims), y: data(dims), which: selector(first_taken)}
    routines:
      into_first(a, b, y): ["accumulated(a, y)"]
      into_second(a, b, y): ["accumulated(b, y)"]
    main:
      - a, b = [variable('a'), variable('b')]
      - "[ASSIGN_VARIABLE(a, x), ASSIGN_VARIABLE(b, x)]"
      - total = either(which, into_first, into_second, [a, b, y])
      - "[total, READ_VARIABLE(a, like=x), READ_VARIABLE(b, like=x)]"
