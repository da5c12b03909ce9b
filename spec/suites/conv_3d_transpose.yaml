ops: [CONV_3D_TRANSPOSE]
use: [spreading]
factors:
  kernel: [[2, 2, 2], [3, 3, 3], [1, 1, 1], [1, 4, 4], [3, 1, 2]]
  stride: [[2, 2, 2], [1, 1, 1], [1, 2, 2], [2, 1, 3]]
  image: [[two, even, odd], [odd, odd, two], [one, two, even]]
  batch: [1, 2]
  channels_in: [1, 3, 4, 8]
  channels_out: [1, 3, 4]
draw:
  terms: >
    channels_in * prod([ceil(taps / gap) for taps, gap in zip(kernel, stride if max(dilation) == 1 else [1, 1, 1])])
inputs:
  weights: {shape: "kernel + [channels_out, channels_in]", fill: "trained('input', terms, spread)"}

suites:
  geometry:
    why: Each window at each stride and padding, and every two of the other choices.
    cross: [[kernel, stride, padding], [stride, padding, output_size]]

  dilated:
    why: Dilation spreads a voxel further, on each axis.
    factors: {dilation: [[2, 2, 2], [2, 1, 1], [1, 2, 1], [1, 1, 3]]}
    only: {kernel: [[3, 3, 3], [2, 2, 2]], stride: [[1, 1, 1], [2, 2, 2]]}
    strength: 1
    cross: [[dilation, padding]]

  wide:
    why: Voxels, depth and filters are all past a block or several.
    factors: {channels_in: [32, 67], channels_out: [16, 19], image: [[3, 5, 6], [4, 4, 5]]}
    only: {kernel: [[2, 2, 2], [3, 3, 3]], stride: [[1, 1, 1], [2, 2, 2]]}
    strength: 1
    cross: [[kernel, stride, batch]]
