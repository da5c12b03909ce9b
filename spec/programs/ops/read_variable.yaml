op: READ_VARIABLE
summary: Gives a copy of what was last assigned to a variable.
results: like
rules:
  assigned_first: The variable has been assigned.
  as_declared: The variable holds the output's type.
divergences:
  read_not_resized:
    why: Unless the output is declared as a scalar, it keeps its declared shape, and gets as many of the variable's bytes.
    kernels: [tflite, tflite-ref]
    instead: [read_keeps_its_declared_shape]

use: [kept, delayed, in_order, stream]

programs:
  read_back:
    why: One value, read by two nodes.
    types: [float32]
    let: {name: "'state'", sample: data(dims)}
    feeds: {x: data(dims)}
    main:
      - state = variable('state')
      - ASSIGN_VARIABLE(state, x)
      - "[rolled(READ_VARIABLE(state, like=x)), READ_VARIABLE(variable(name), like=sample)]"
    breaks:
      assigned_first: {name: "'other'"}
      as_declared: {sample: "listed([0] * prod(dims), 'int32', shape=dims)"}

  lengthened:
    why: The variable holds more in the second call.
    types: [float32]
    calls: 2
    share: 0.2
    let: {length: width()}
    feeds: {x: "data([length + 3 * call])"}
    main:
      - state = variable('state')
      - ASSIGN_VARIABLE(state, x)
      - READ_VARIABLE(state, like=x)
    diverges: {read_not_resized: true}
    answer: ["x[call].values"]
