ops: [SPLIT, SPLIT_V, UNPACK]
use: [feature_maps]
draw:
  bulk: pick(['aligned', 'ragged']) if large else 'modest'
  piece: 1 if op == 'UNPACK' else wide_shape[along] // count + 1
  lengths: "[piece + (between(0, 4) if op == 'SPLIT_V' else 0) for _ in range(count)]"
attrs:
  num_splits: count
  num: count
  axis: along
inputs:
  input: {shape: "replaced(wide_shape, along, sum(lengths))", fill: activations()}
  size_splits: {value: lengths}
  axis: {value: along}
outputs:
  output: input.quant
suites:
  usual:
    why: Gates, heads and channel groups. Kernels have a routine for each small number of outputs.
    factors:
      along: [1, 2, -1]
      count: [2, 3, 4]
      large: [false, true]
