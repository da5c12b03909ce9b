ops: [ADD, SUB, MUL, MAXIMUM, MINIMUM, DIV, SQUARED_DIFFERENCE, POW, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL,
      NOT_EQUAL]
extends: broadcasting
use: [repeated]
factors:
  # A word for each operand in each call, with a letter for each axis: N has the full extent, and 1 is broadcast.
  story:
    data: {story: data, turns: [same, first], words: [NNNN NNNN, NNNN NNNN], stored: neither}
    data, broadcast: {story: broadcast, turns: [same, first], words: [NNNN N11N, NNNN N11N], stored: neither}
    data, stored: {story: stored, turns: [same, first], words: [NNNN N, NNNN N], stored: "y"}
    all: {story: all, turns: [up, down, first], words: [NNNN NNNN, NNNN NNNN, NNNN NNNN], stored: neither}
    starts: {story: starts, turns: [same, first], words: [NNNN NNNN, NNNN 111N], stored: neither}
    ends: {story: ends, turns: [same, first], words: [1111 NNNN, NNNN NNNN], stored: neither}
    changes sides: {story: sides, turns: [same, up], words: [NNNN N11N, N11N NNNN, NNN1 NNNN], stored: neither}
    changes axes: {story: axes, turns: [same, down], words: [NNNN 1N1N, NNNN N1N1, NNNN 1111], stored: neither}
    both grow: {story: both, turns: [up, down, first], words: [N1N1 1N1N, N1N1 1N1N, N1N1 1N1N], stored: neither}
    both grow, in rank 2: {story: rank 2, turns: [up, first], words: [N1 1N, N1 1N], stored: neither}
    outgrows the stored: {story: outgrows, turns: [same, up, first], words: [111N 111N, NNNN 111N, NNNN 111N], stored: "y"}
draw:
  resizes: None
  first_shape: "[between(2, 3), between(2, 4), between(2, 5), pick([3, 4, 8, 9, 17])]"
  resized_axes: "[0, 1, 2] if stored == 'y' else [0, 1, 2, 3]"
  shapes_by_call: >
    [[[dim if letter == 'N' else 1 for letter, dim in zip(word, full[-len(word):])] for word in pair.split()]
     for pair, full in zip(words, [first_shape] + [shape_at[turn] for turn in turns])]
  x_shape: shapes_by_call[0][0]
  y_shape: shapes_by_call[0][1]
  later_calls: >
    [None if turn == 'first' else {'x': shapes_by_call[at + 1][0], 'y': None if stored == 'y' else shapes_by_call[at + 1][1]}
     for at, turn in enumerate(turns)]
  # With one grid, many pairs are equal.
  ranges: "'all shared' if keeps_codes else 'shared' if op in ['EQUAL', 'NOT_EQUAL'] else 'near'"
  x_values: stretch_of(operand_of_pair(reach), 0.5, 0.5 + few) if few else operand_of_pair(reach)
  y_values: >
    stretch_of(operand_of_pair(reach, like=x), 0.5, 0.5 + few) if few
    else operand_of_pair(reach, like=x if 'shared' in ranges else None)
  few: "op in ['EQUAL', 'NOT_EQUAL'] and {'float32': 0.002, 'int16': 0.00003}.get(T, 0.01)"
suites:
  calls:
    why: Whether and how the operands are broadcast, and the output's shape, are worked out ahead of the call.
    ops: [ADD, SUB, MUL]
    cross: [[T, story]]
  calls_of_rarer_ops:
    why: The same, in fewer stories.
    ops: [MAXIMUM, MINIMUM, DIV, SQUARED_DIFFERENCE, POW, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL]
    types: [float32, int8]
    cross: [[T, story]]
    only: {story: [data, starts, ends, both grow]}
