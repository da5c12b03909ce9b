# For the ops that keep tensors from call to call.
programs:
  kept:
    why: Values that need all their bits are assigned and read back within one call.
    types: [float32, int8, float16, int16, int64, bool]
    factors:
      size: [odd, wide, scalar]
    cross: [[T, size]]
    only: T in ['float32', 'int8'] or size == 'odd'
    feeds: {x: "data(dims, precise=True)"}
    main:
      - state = variable('state')
      - ASSIGN_VARIABLE(state, x)
      - READ_VARIABLE(state, like=x)

  delayed:
    why: Each call gives what the one before it was fed.
    types: [float32, int8]
    calls: 3
    feeds: {x: data(dims)}
    main: ["exchanged(started('last', dims), x)"]

  in_order:
    why: Reads before, between and after assignments in one call, all of which live to its end.
    types: [float32, int8]
    factors:
      repeats: [1, 2]
    calls: repeats
    feeds: {x: data(dims), y: data(dims)}
    main:
      - state = variable('state')
      - ASSIGN_VARIABLE(state, x)
      - first = exchanged(state, y)
      - second = exchanged(state, differing(first, y))
      - "[first, second, READ_VARIABLE(state, like=x)]"

  stream:
    why: >-
      A streaming convolution, as wake-word models have: new frames join a buffer, whose end is kept for the next call.
    types: [float32, int8]
    factors:
      frames: [1, 3]
      size: [small, wide]
    cross: [[T, size]]
    calls: 4
    let:
      channels: width()
      kept: between(5, 12) if size == 'wide' else between(2, 3)
      held: [1, kept, 1, channels]
    feeds: {x: "data([1, frames, 1, channels])"}
    main:
      - buffer = started('stream/states', held)
      - window = CONCATENATION(READ_VARIABLE(buffer, like=data(held)), x, axis=1)
      - ASSIGN_VARIABLE(buffer, STRIDED_SLICE(window, ints([0, -kept, 0, 0]), ints([0] * 4), ints([1] * 4), begin_mask=13, end_mask=15))
      - taps = weights(window, [1, kept + 1, 1, channels], 3)
      - DEPTHWISE_CONV_2D(window, taps, bias(window, taps, channels), depth_multiplier=1)
