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
