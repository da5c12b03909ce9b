ops: [ARG_MAX, ARG_MIN]
use: [feature_maps]
factors:
  T: [float32, int8, uint8]
  I: [int32, int64]
  A: [int32]
attrs:
  output_type: upper(I)
inputs:
  input: {shape: dims, fill: "contenders(dims[along], least=op == 'ARG_MIN')"}
  axis: {value: along}
suites:
  classes:
    why: The best class of an image, a pixel or a token. Vector kernels must keep the first of a tie.
    cross: [[T, layer]]
    strength: 1
    tables:
      layer:
        columns: [dims, along]
        rows: [[[3, 1001], 1], [[2, 33, 35, 21], 3], [[2, 9, 32], -1], [[5, 4100], -1], [[2, 19, 17, 24], 1]]
  lengths:
    why: The winner may lie in any lane of a vector, or in the tail. There are rows enough for each to win.
    cross: [[T, is_last, length]]
    factors:
      is_last: [true, false]
      length: [2, 3, 5, 7, 8, 11, 16, 19, 37, 70]
    draw:
      along: pick([-1, 2]) if is_last else between(0, 1)
      dims: replaced([between(2, 4), between(9, 15), between(5, 19)], along % 3, length)
