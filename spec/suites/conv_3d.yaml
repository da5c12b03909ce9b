ops: [CONV_3D]
use: [convolving]
factors:
  kernel: [[3, 3, 3], [1, 1, 1], [1, 3, 3], [3, 1, 1], [2, 2, 2], [2, 3, 4]]
  stride: [[1, 1, 1], [2, 2, 2], [1, 2, 2], [2, 1, 3]]
  image: [[even, even, even], [odd, odd, odd], [two, even, odd], [odd, one, even]]
  batch: [1, 2]
  channels_in: [1, 3, 4, 8]
  channels_out: [1, 4, 7]
  has_bias: [true, false]
draw:
  terms: prod(kernel) * channels_in
inputs:
  input: {shape: "[batch] + extents + [channels_in]", fill: "activations(terms, weighted=True)"}
  weights: {shape: "kernel + [channels_in, channels_out]", fill: "trained('input', terms, spread)"}
  bias: {shape: [channels_out], fill: "offsets('input', 'weights', spread)", present: has_bias}

suites:
  geometry:
    why: Each window at each stride and padding, and every two of the other choices.
    cross: [[kernel, stride, padding], [stride, padding, image]]

  dilated:
    why: Dilation has its own gathering of windows, on each axis.
    factors: {dilation: [[2, 2, 2], [2, 1, 1], [1, 2, 1], [1, 1, 3]]}
    only: {kernel: [[3, 3, 3], [2, 2, 2]], stride: [[1, 1, 1], [2, 2, 2]]}
    strength: 1
    cross: [[dilation, padding, stride]]

  wide:
    why: Voxels, depth and filters are all past a block or several.
    factors: {channels_in: [16, 35], channels_out: [19, 32, 67], image: [[4, 9, 10], [7, 8, 7]]}
    only: {kernel: [[3, 3, 3], [1, 1, 1], [1, 3, 3]], stride: [[1, 1, 1], [2, 2, 2]]}
    strength: 1
    cross: [[kernel, stride, batch]]
