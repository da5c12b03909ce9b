op: WHILE
summary: Replaces its variables with what the body gives for them, for as long as the condition gives true.
options: WhileOptions
attrs: {cond_subgraph_index: {}, body_subgraph_index: {}}
results: inputs
rules:
  one_selector: The condition gives one bool.
  as_declared: The body gives the types that it takes.
undefined:
  endless: A loop that runs more than 10,000 times, with the loops inside it. The reference refuses it.
divergences:
  overwrites_moved_variable:
    why: >-
      The body reads its inputs from the loop's outputs, onto which its own are copied one by one. An input that it
      returns in a later place has been overwritten by then.
    kernels: [tflite, tflite-ref]
    instead: [variables_updated_one_by_one]

let: {counter_shape: "pick([[], [1]])"}
routines:
  count(number): ["listed([number], 'int32', shape=counter_shape)"]
  fixed(number): ["listed([number], 'int32', constant=True, shape=counter_shape)"]
  next(i): ["ADD(i, whole(1))"]
  mixing(i, n, x, y): ["[next(i), n, mixed(x, y), y]"]

programs:
  counted:
    why: No, one and several iterations. The inputs may be one tensor, die at the loop, or live on.
    types: [float32, int8, uint8, int16, int32, int64]
    factors:
      turns: [3, 0, 1, 2]
      source: [fed, computed, repeated]
      lives_on: [false, true]
      size: [small, wide]
    cross: [[T, turns], [T, lives_on], [T, size], [source, lives_on]]
    only: T in ['float32', 'int8'] or [turns, lives_on, size] == [3, False, 'small']
    share: 4
    let: {condition: below, body: mixing}
    feeds: {x: data(dims), y: "None if source == 'repeated' else data(dims)", n: count(turns)}
    routines:
      twice_below(i, n, x, y): ["LESS(i, listed([9, 0], 'int32', constant=True))"]
      giving_a_flag(i, n, x, y): ["[next(i), LESS(i, n), mixed(x, y), y]"]
    main:
      - first = sourced(x, source)
      - i, limit, last, same = looped(condition, body, [fixed(0), n, first, y or x])
      - "[differing(first, last), same] if lives_on else [last, i]"
    breaks:
      one_selector: {condition: twice_below}
      as_declared: {body: giving_a_flag}

  varying:
    why: Each call has another number of iterations, and starts from the same constants.
    types: [float32, int8]
    factors:
      trips: [[2, 0, 3], [0, 3, 1]]
    calls: 3
    share: 0.5
    feeds: {y: data(dims), n: "count(trips[call])"}
    main: ["looped(below, mixing, [fixed(0), n, data(dims, constant=True), y])[2]"]

  resized:
    why: Later calls have more rows and then fewer.
    types: [float32, int8]
    calls: 3
    share: 0.5
    let: {rows: "[3, between(4, 9), 2]", columns: width()}
    feeds: {x: "data([rows[call], columns])", y: "data([columns])"}
    routines:
      adding(i, n, x, y): ["[next(i), n, ADD(x, y), y]"]
    main: ["looped(below, adding, [fixed(0), fixed(2), x, y])[2]"]

  long:
    why: More iterations than a byte counts.
    types: [float32, int8]
    share: 0.01
    let: {turns: "between(258, 270)"}
    feeds: {x: "data([19])"}
    routines:
      unfinished(i, x): ["LESS(i, whole(turns))"]
      turning(i, x): ["[next(i), rolled(x)]"]
    main: ["looped(unfinished, turning, [fixed(0), x])"]

  until:
    why: The condition computes on the variable, in tensors as large as it, and there is no counter.
    types: [float32]
    factors:
      size: [one, small, wide]
      source: [fed, computed]
    cross: [[size, source]]
    let: {extents: "[1] if size == 'one' else dims"}
    feeds: {x: "data(extents, low=10, high=20)"}
    routines:
      small(x):
        - squares = SQUARE(x)
        - LESS(squares if size == 'one' else REDUCE_MAX(squares, ints(range(x.rank))), number(14))
      raised(x): ["ADD(x, number(0.75))"]
    main: ["looped(small, raised, [raised(x) if source == 'computed' else x])"]

  search:
    why: A loop in one type throughout, which turns a vector until its greatest element is first.
    types: [float32, int8]
    factors:
      place: [2, 0]
    let: {others: "shuffled(range(-100, 100, 25))[:between(3, 6)]"}
    feeds: {x: "listed(others[:place] + [120] + others[place:])"}
    routines:
      not_found(x): ["LESS(GATHER(x, ints([0])), listed([120], constant=True))"]
    main: ["looped(not_found, rolled, [x])"]

  growing:
    why: A variable gains a row or a column in each iteration.
    types: [float32, int8]
    factors:
      turns: [3, 0, 1]
      axis: [0, 1]
    cross: [[T, turns]]
    only: T == 'float32' or turns == 3
    let: {dims: "[1, width()] if axis == 0 else [side(), 1]"}
    feeds: {x: data(dims), y: data(dims), n: count(turns)}
    routines:
      appending(i, n, rows, y): ["[next(i), n, CONCATENATION(rows, y, axis=axis), rolled(y)]"]
    main: ["looped(below, appending, [fixed(0), n, x, y])[2]"]

  shrinking:
    why: A variable loses a row in each iteration, and the condition reads its shape.
    types: [float32, int8]
    feeds: {x: "data([between(4, 6), width()])"}
    routines:
      tall(x): ["LESS(whole(2), GATHER(SHAPE(x, type='int32', out_type='INT32'), whole(0)))"]
      shortened(x): ["SLICE(x, ints([1, 0]), ints([-1, -1]))"]
    main: ["flipped(looped(tall, shortened, [x]))"]

  nested:
    why: The body holds a loop that runs as often as the outer one has, or a branch on the counter.
    types: [float32, int8]
    factors:
      inner: [loop, branch]
    cross: [[T, inner]]
    share: 0.4
    feeds: {x: data(dims), y: data(dims), n: count(3)}
    routines:
      outer(i, n, x, y):
        - >-
          z = looped(below, mixing, [fixed(0), i, x, y])[2] if inner == 'loop'
          else branched(LESS(i, whole(1)), differing, mixed, [x, y])
        - "[next(i), n, z, y]"
    main: ["looped(below, outer, [fixed(0), n, x, y])[2]"]

  in_a_row:
    why: Two nodes run the same subgraphs, and the first one's result outlives the second.
    types: [float32, int8]
    share: 0.5
    feeds: {x: data(dims), y: data(dims), n: count(1)}
    main:
      - variables = [fixed(0), n, x, y]
      - asking, doing = two_graphs(below, mixing, variables)
      - first = WHILE(variables, cond_subgraph_index=asking, body_subgraph_index=doing)
      - second = WHILE(fixed(-1), n, first[2], x, cond_subgraph_index=asking, body_subgraph_index=doing)
      - first + second

  moved:
    why: The body returns an input in an earlier place, one tensor in two places, or a constant.
    types: [float32, int8]
    factors:
      gives: [an input earlier, one tensor twice, a constant]
    cross: [[T, gives]]
    only: T == 'float32' or gives == 'an input earlier'
    let: {dims: "[between(3, 4), between(2, 5)]"}
    feeds: {x: data(dims), y: data(dims), n: "count(between(2, 3))"}
    routines:
      moving(i, n, x, y):
        - z = mixed(x, y)
        - >-
          [next(i), n] + ([y, z] if gives == 'an input earlier' else [z, z] if gives == 'one tensor twice'
          else [z, data(dims, constant=True)])
    main: ["looped(below, moving, [fixed(0), n, x, y])[2:]"]

  swapped:
    why: Two variables change places.
    types: [float32, int8]
    share: 0.2
    feeds: {x: data(dims), y: data(dims), n: count(3)}
    routines:
      swapping(i, n, x, y): ["[next(i), n, y, x]"]
    main: ["looped(below, swapping, [fixed(0), n, x, y])[2:]"]
    diverges: {overwrites_moved_variable: true}
    answer: ["y[0].values", "x[0].values"]

  carried:
    why: Values that need all their bits, of which the body moves one and passes the other through.
    types: [float32, int8, float16, int64, bool, string]
    factors:
      size: [odd, wide]
    cross: [[T, size]]
    only: T in ['float32', 'int8'] or size == 'odd'
    feeds: {x: "data(dims[:1] if T == 'string' else dims, precise=True)", y: "data([3], precise=True)", n: count(2)}
    routines:
      carrying(i, n, x, y): ["[next(i), n, rolled(x), y]"]
    main: ["looped(below, carrying, [fixed(0), n, x, y])[2:]"]

  recurrent:
    why: A recurrent layer as the converter lowers it, which reads one step and writes one row in each iteration.
    types: [float32, int8]
    share: 0.3
    let: {steps: 3, units: "between(4, 6)", counter_shape: [1]}
    feeds: {sequence: "data([steps, units])", state: "data([1, units])"}
    routines:
      unfinished(i, sequence, state, rows): ["LESS(i, whole(steps))"]
      cell(i, sequence, state, rows):
        - matrix = weights(state, [units, units], 0, per_channel=False)
        - recalled = FULLY_CONNECTED(state, matrix, bias(state, matrix, units))
        - new = ADD(recalled, GATHER(sequence, i), fused_activation_function='RELU6')
        - "[next(i), sequence, new, DYNAMIC_UPDATE_SLICE(rows, new, CONCATENATION(i, ints([0])))]"
    main: ["looped(unfinished, cell, [fixed(0), sequence, state, data([steps, units], constant=True)])[2:]"]
