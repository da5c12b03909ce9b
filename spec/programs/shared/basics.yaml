# What the ops of ops/ have in common. A factor or a `let` of the same name replaces a `let` here.
let:
  size: "'small'"
  dims: >-
    [between(9, 20), pick([33, 48, 64, 65, 127])] if size == 'wide'
    else [] if size == 'scalar'
    else [pick([3, 5]), pick([3, 7])] if size == 'odd'
    else shape(pick([1, 2, 2, 3, 4]))
  # Whether subgraphs are stored in another order than the options name them.
  reordered: chance(0.4)
  first_taken: chance(0.5)

routines:
  whole(number): ["listed(number, 'int32', constant=True)"]
  # It only moves elements, so it adds no error in any type.
  rolled(x):
    - axis = 0 if x.shape[0] > 2 else x.rank - 1
    - GATHER(x, ints(range(1, x.shape[axis]) + [0]), axis=axis)
  flipped(x): ["REVERSE_V2(x, ints([0]))"]
  mixed(x, y): ["ADD(rolled(x), y)"]
  differing(x, y): ["SUB(y, x)"]
  # Unlike a lone operand, this is a run-time tensor that dies at the node which reads it.
  sourced(x, source): ["rolled(x) if source == 'computed' else x"]
  two_graphs(first, second, operands):
    - early = graph(second if reordered else first, operands)
    - late = graph(first if reordered else second, operands)
    - "[late, early] if reordered else [early, late]"
  looped(condition, body, variables):
    - asking, doing = two_graphs(condition, body, variables)
    - WHILE(variables, cond_subgraph_index=asking, body_subgraph_index=doing)
  branched(condition, first, second, operands):
    - on_true, on_false = two_graphs(first, second, operands)
    - IF(condition, operands, then_subgraph_index=on_true, else_subgraph_index=on_false)
  below(i, n, a, b): ["LESS(i, n)"]
  variable(name): ["VAR_HANDLE(shared_name=name)"]
  # A subgraph's constants are stored whole, so a large one is made from a row.
  initial(extents):
    - >-
      data(extents, constant=True) if prod(extents) <= (400 if T == 'int8' else 96)
      else BROADCAST_TO(data(extents[-1:], constant=True), ints(extents))
  start(name, extents): ["ASSIGN_VARIABLE(variable(name), initial(extents))"]
  started(name, extents):
    - CALL_ONCE(init_subgraph_index=graph(start, [name, extents]))
    - variable(name)
  # Gives what the variable held.
  exchanged(state, x):
    - old = READ_VARIABLE(state, like=x)
    - ASSIGN_VARIABLE(state, x)
    - old
  accumulated(state, x):
    - total = mixed(READ_VARIABLE(state, like=x), x)
    - ASSIGN_VARIABLE(state, total)
    - total
