op: IF
summary: Runs one of two subgraphs on the operands that follow its condition.
options: IfOptions
attrs: {then_subgraph_index: {}, else_subgraph_index: {}}
results: then_subgraph_index
selects: true
rules:
  one_selector: The condition is one bool.

use: [returned, handed, resized, alternating, reshaping, assigning]
let: {selector_shape: "pick([[], [1]])"}
routines:
  selector(first): ["listed([first], 'bool', shape=selector_shape)"]
  either(which, first, second, operands): ["branched(which, first, second, operands)"]

programs:
  chosen:
    why: Each branch, whichever is stored first. The operands may be one tensor, die at the node, or live on.
    types: [float32, int8]
    factors:
      first_taken: [true, false]
      reordered: [false, true]
      source: [fed, computed, repeated]
      lives_on: [false, true]
      size: [small, wide]
    cross: [[first_taken, reordered], [T, reordered], [T, lives_on], [source, lives_on]]
    share: 3
    let: {condition: selector(first_taken)}
    feeds: {x: data(dims), y: "None if source == 'repeated' else data(dims)", which: condition}
    routines:
      shifted(x, y): ["differing(rolled(x), y)"]
    main:
      - first = sourced(x, source)
      - result = branched(which, mixed, differing if y else shifted, [first, y or x])
      - differing(first, result) if lives_on else result
    breaks:
      one_selector: {condition: "listed([True, False], 'bool')"}

  decided:
    why: The condition is a constant, or is computed from the data.
    types: [float32, int8]
    factors:
      condition: [computed, constant]
      first_taken: [true, false]
    cross: [[condition, first_taken]]
    let: {low: "between(-90, 0)"}
    feeds: {x: data(dims), y: data(dims), level: "listed([low if first_taken else low + 30])"}
    main:
      - >-
        which = LESS(level, listed([low + 15], constant=True)) if condition == 'computed'
        else listed(first_taken, 'bool', constant=True)
      - "[branched(which, mixed, differing, [x, y]), level]"

  nested:
    why: A branch holds another, or a loop.
    types: [float32, int8]
    factors:
      inner: [branch, loop]
      second_taken: [true, false]
    cross: [[inner, second_taken]]
    feeds: {x: data(dims), y: data(dims), which: selector(True), again: selector(second_taken)}
    routines:
      flagged(again, x, y): [again]
      once(again, x, y): ["[LOGICAL_NOT(again), mixed(x, y), y]"]
      deeper(again, x, y):
        - branched(again, mixed, differing, [x, y]) if inner == 'branch' else looped(flagged, once, [again, x, y])[1]
      plain(again, x, y): [rolled(y)]
    main: ["branched(which, deeper, plain, [again, x, y])"]

  only_state:
    why: The node has no outputs. One branch resets a variable and the other adds to it, over one call or several.
    types: [float32, int8]
    factors:
      resets: [[false], [false, true, false, false]]
    cross: [[T, resets]]
    calls: len(resets)
    let: {dims: "[between(3, 4), between(2, 5)]"}
    feeds: {x: data(dims), which: "selector(resets[call])"}
    routines:
      reset(state, x): ["ASSIGN_VARIABLE(state, x)"]
      add(state, x): ["accumulated(state, x)", "[]"]
    main:
      - state = started('total', dims)
      - branched(which, reset, add, [state, x])
      - READ_VARIABLE(state, like=x)
