op: VAR_HANDLE
summary: Gives the variable of that container and name, which is the same one in every subgraph and call.
options: VarHandleOptions
attrs: {container: {default: ""}, shared_name: {default: ""}}
results: handle([])

use: [delayed]
let: {dims: "[between(3, 5)]"}
routines:
  named(pair): ["VAR_HANDLE(container=pair[0], shared_name=pair[1])"]

programs:
  names:
    why: Variables whose names are easily taken for each other hold different values at once.
    types: [float32, int8]
    factors:
      alike: [in other containers, when joined, at the start, but for the end, many]
    cross: [[T, alike]]
    only: T == 'float32' or alike == 'at the start'
    let:
      path: "'model/encoder/streaming_block/depthwise/states_'"
      pairs: >-
        [['', 'state'], ['left', 'state'], ['right', 'state']] if alike == 'in other containers'
        else [['ab', 'c'], ['a', 'bc'], ['', 'abc']] if alike == 'when joined'
        else [['', 'states_1'], ['', 'states_10'], ['', 'States_1']] if alike == 'at the start'
        else [['', path + 'a'], ['', path + 'b']] if alike == 'but for the end'
        else [['', letter] for letter in 'abcdefghij']
    feeds: {x: data(dims)}
    main:
      - handles = [named(pair) for pair in pairs]
      - "[ASSIGN_VARIABLE(each, data(dims, constant=True) if at else x) for at, each in enumerate(handles)]"
      - "[READ_VARIABLE(each, like=x) for each in handles[:3]]"

  elsewhere:
    why: A subgraph names the variables in another order, and the first graph names one of them twice.
    types: [float32, int8]
    feeds: {x: data(dims)}
    routines:
      start_both(): ["start('b', dims)", "start('a', dims)"]
    main:
      - CALL_ONCE(init_subgraph_index=graph(start_both, []))
      - old = exchanged(variable('a'), x)
      - "[old, READ_VARIABLE(variable('b'), like=x), READ_VARIABLE(variable('a'), like=x)]"
