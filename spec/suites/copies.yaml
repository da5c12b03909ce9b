ops: [RESHAPE, TILE]
use: [feature_maps]
draw:
  bulk: pick(['aligned', 'ragged']) if large else 'modest'
inputs:
  input:
    shape: >
      wide_shape if op == 'RESHAPE' else [max(extent // times, 1) for extent, times in zip(wide_shape, repeats)]
    fill: activations()
  shape:
    value: >
      {'flat': [wide_shape[0], -1], 'tokens': [wide_shape[0], wide_shape[1] * wide_shape[2], wide_shape[3]],
       'reversed': wide_shape[::-1]}[layout]
  multiples: {value: repeats}
outputs:
  output: input.quant
suites:
  reshapes:
    why: A backend that keeps channels in padded vectors must move the data.
    ops: [RESHAPE]
    factors:
      layout: [flat, tokens, reversed]
      large: [false, true]
  tiles:
    why: Copies along the batch, the image and the channels.
    ops: [TILE]
    types: [float32, int8, uint8]
    factors:
      repeats: [[3, 1, 1, 1], [1, 2, 3, 1], [1, 1, 1, 4]]
      large: [false, true]
