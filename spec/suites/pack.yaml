ops: [PACK]
use: [feature_maps]
factors:
  axis: [0, 1, -1]
  values_count: [2, 3, 4]
  bulk: [ragged, modest]
draw:
  grid: >
    None if T == 'float32' else quant(log_real(1e-4, 1e-3)) if T == 'int16'
    else quant(log_real(0.01, 0.1), between(1, 255) - 128 * (T == 'int8'))
  source: "'linear'"
inputs:
  values: {count: values_count, shape: "[wide_shape[1] // 2 + 1] + wide_shape[2:]", quant: grid, fill: activations()}
outputs:
  output: grid
suites:
  usual:
    why: Feature maps stacked as a batch, as time steps, and interleaved.
