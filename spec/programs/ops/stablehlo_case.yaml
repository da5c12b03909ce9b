op: STABLEHLO_CASE
summary: Runs the subgraph that its index picks, or the last one where the index is out of range.
options: StablehloCaseOptions
attrs: {branch_subgraph_indices: {}}
results: branch_subgraph_indices[0]
selects: true
rules:
  one_selector: The index is one int32.
undefined:
  other_subgraphs: >-
    A model with further subgraphs, or outputs of several types. TFLite takes every subgraph for a branch and every
    output for one type, and refuses it. The reference runs it.

use: [returned, handed, alternating, reshaping, assigning]
routines:
  selector(first): ["listed(0 if first else 1, 'int32')"]
  either(which, first, second, operands):
    - STABLEHLO_CASE(which, operands, branch_subgraph_indices=two_graphs(first, second, operands))

programs:
  indexed:
    why: Each of three branches that are stored in any order, and indices past both ends.
    types: [float32, int8]
    factors:
      index: [0, 1, 2, 3, -1, -2, 256, -2147483648]
      order: [[0, 1, 2], [1, 2, 0]]
    cross: [[T, index], [T, order]]
    only: T == 'float32' or index in [0, 3, -1, 256]
    share: 3
    let: {picked: "listed(index, 'int32')"}
    feeds: {x: data(dims), y: data(dims), which: picked}
    routines:
      greater(x, y): ["MAXIMUM(x, y)"]
    main:
      - branches = [graph(each, [x, y]) for each in [mixed, differing, greater]]
      - STABLEHLO_CASE(which, x, y, branch_subgraph_indices=[branches[at] for at in order])
    breaks:
      one_selector: {picked: "listed([0, 1], 'int32')"}

  lone:
    why: One branch, which every index picks.
    types: [float32]
    feeds: {x: data(dims), y: data(dims), which: "listed([between(-2, 2)], 'int32')"}
    main: ["STABLEHLO_CASE(which, x, y, branch_subgraph_indices=[graph(mixed, [x, y])])"]
