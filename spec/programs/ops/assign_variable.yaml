op: ASSIGN_VARIABLE
summary: Gives a variable a copy of a tensor, which it holds until the next assignment, in this call or a later one.
results: []

use: [kept, delayed, in_order]

programs:
  kv_cache:
    why: >-
      Each call writes a new key into a cache, and scores a query against all of it. The position is fed, or is a
      variable that counts the calls.
    types: [float32, int8]
    factors:
      position: [fed, counted]
      size: [small, wide]
    cross: [[T, position], [T, size]]
    calls: 4
    let:
      depth: width()
      heads: between(1, 2)
      cached: [1, heads, between(17, 40) if size == 'wide' else 4, depth]
      asking: fed([1, heads, 1, depth], 0.25)
      places: shuffled(range(cached[2]))
    feeds:
      key: data([1, heads, 1, depth])
      query: fed(asking.shape, 0.25, like=asking)
      at: listed([0, 0, places[call], 0], 'int32') if position == 'fed' else None
    routines:
      start_both(): ["start('keys', cached)", "ASSIGN_VARIABLE(variable('position'), ints([0, 0, 0, 0]))"]
      advanced():
        - counter = variable('position')
        - now = READ_VARIABLE(counter, like=listed([0, 0, 0, 0], 'int32'))
        - ASSIGN_VARIABLE(counter, ADD(now, ints([0, 0, 1, 0])))
        - now
    main:
      - CALL_ONCE(init_subgraph_index=graph(start, ['keys', cached]) if at else graph(start_both, []))
      - cache = variable('keys')
      - keys = DYNAMIC_UPDATE_SLICE(READ_VARIABLE(cache, like=data(cached)), key, at or advanced())
      - ASSIGN_VARIABLE(cache, keys)
      - "[BATCH_MATMUL(query, keys, adj_y=True, quant=key.quant), keys]"

  cleared:
    why: Each call assigns a constant before it adds to the variable.
    types: [float32, int8]
    calls: 2
    feeds: {x: data(dims)}
    main:
      - state = variable('total')
      - ASSIGN_VARIABLE(state, data(dims, constant=True))
      - accumulated(state, x)

  in_a_loop:
    why: A loop's body assigns, through a handle that it is given or one that it makes.
    types: [float32, int8]
    factors:
      handle: [given, made]
    cross: [[T, handle]]
    share: 0.5
    feeds: {x: data(dims), y: data(dims)}
    routines:
      adding(i, n, state, y):
        - accumulated(state or variable('total'), y)
        - "[ADD(i, whole(1)), n, state, y]"
    main:
      - state = variable('total')
      - ASSIGN_VARIABLE(state, x)
      - looped(below, adding, [whole(0), whole(2), state if handle == 'given' else None, y])
      - READ_VARIABLE(state, like=x)
