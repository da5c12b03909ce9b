ops: [PRELU]
use: [feature_maps]
factors:
  T:
    float32: {T: float32, A: float32}
    int8: {T: int8, A: int8}
    uint8: {T: uint8, A: uint8}
draw:
  source: pick(['linear', 'symmetric'], [3, 1])
  dims: [batch, between(3, 9), between(3, 9), channels]
  slopes: "'per channel'"
inputs:
  x: {shape: dims, fill: activations()}
  alpha:
    shape: "{'per channel': [1, 1, dims[-1]], 'vector': dims[-1:], 'per element': dims[1:], 'one': [1]}[slopes]"
    fill: operand_of_pair(log_real(0.2, 1.2))
outputs:
  output: calibrated()
suites:
  slopes:
    why: The shapes that Keras and PyTorch give to alpha.
    factors:
      slopes: [per channel, vector, per element, one]
      channel_class: [few, eights, sixteens, ragged]
  equal_dims:
    why: A runtime that finds the slopes' axis by its length takes the wrong one. In `alike`, C marks each of that length.
    cross: [[T, alike]]
    factors:
      alike: [C..C, .C.C, ..CC, CCCC, .CC, CC]
      channels: [3, 8]
    draw:
      dims: "[channels if letter == 'C' else between(4, 7) for letter in alike]"
      slopes: "'vector'"
  wide:
    why: Several dims large together, as in face detectors.
    factors:
      bulk: [aligned, ragged]
    draw: {dims: wide_shape}
