ops: [RESIZE_BILINEAR, RESIZE_NEAREST_NEIGHBOR]
use: [feature_maps]
draw:
  sampling: pick(['plain', 'corners', 'centers'])
  # Each `ratio` is the height's and the width's: old pixels, then new ones.
  image: "[old * (between(2, 3) if old > 1 else between(2, 7)) for old, _ in ratio]"
  dims: "[batch] + image + [channels]"
  # Under align_corners, it is the gaps between pixels that are multiplied.
  target: >
    [(extent - 1) * new + 1 if sampling == 'corners' and old == 1 and chance(0.7) else extent * new // old
     for extent, (old, new) in zip(dims[1:3], ratio)]
attrs:
  align_corners: sampling == 'corners'
  half_pixel_centers: sampling == 'centers'
inputs:
  input: {shape: dims, fill: activations()}
  size: {value: target}
outputs:
  output: input.quant
suites:
  ratios:
    why: Whole ratios have kernels of their own, each for one way of sampling.
    cross: [[T, ratio, sampling]]
    factors:
      ratio:
        "2": {ratio: [[1, 2], [1, 2]]}
        "3": {ratio: [[1, 3], [1, 3]]}
        "4": {ratio: [[1, 4], [1, 4]]}
        "8": {ratio: [[1, 8], [1, 8]]}
        2 by 1: {ratio: [[1, 2], [1, 1]]}
        2 by 4: {ratio: [[1, 2], [1, 4]]}
        fractional: {ratio: [[2, 3], [3, 7]]}
        half: {ratio: [[2, 1], [2, 1]]}
        down and up: {ratio: [[5, 3], [4, 5]]}
      sampling: [plain, corners, centers]
      channel_class: [one, few, fours, eights, sixteens, ragged]
      batch: [1, 2, 3]
  doubled:
    why: Doubling is the commonest, and its kernels take channels in vectors.
    types: [float32, int8]
    cross: [[T, sampling, channel_class]]
    factors:
      sampling: [plain, centers]
      channel_class: [few, fours, sixteens, ragged]
      batch: [1, 2]
    draw: {ratio: "[[1, 2], [1, 2]]"}
  eightfold:
    why: TFLite has an 8-bit kernel for eight times the size, from pixel centers, with channels in eights.
    ops: [RESIZE_BILINEAR]
    types: [int8, uint8]
    factors:
      channels: [8, 24]
      batch: [1, 2]
    draw: {ratio: "[[1, 8], [1, 8]]", sampling: "'centers'"}
  single_pixels:
    why: One pixel in or out leaves nothing to divide by under align_corners, and an equal size is a copy.
    factors:
      sampling: [plain, corners, centers]
    tables:
      sizes:
        columns: [image, target]
        rows: [[[1, 1], [5, 7]], [[5, 7], [1, 1]], [[1, 6], [1, 12]], [[5, 1], [10, 4]], [[4, 5], [4, 5]]]
  wide:
    why: Several dims large together, for threads.
    cross: [[T, sampling]]
    strength: 1
    factors:
      sampling: [plain, corners, centers]
    tables:
      sizes:
        columns: [dims, target]
        rows: [[[2, 16, 16, 48], [32, 32]], [[3, 9, 17, 37], [19, 35]], [[1, 130, 5, 24], [260, 10]],
               [[2, 37, 70, 19], [17, 33]], [[2, 3, 4, 520], [6, 8]]]
  networks:
    why: The layers of well-known networks, at their true sizes.
    types: [float32, int8]
    unless: [{when: op == 'RESIZE_NEAREST_NEIGHBOR' and network == 'DeepLabV3', why: It interpolates.}]
    tables:
      layer:
        columns: [network, dims, target, sampling]
        rows:
          - [DeepLabV3, [1, 1, 1, 256], [33, 33], corners]
          - [DeepLabV3, [1, 9, 9, 21], [257, 257], corners]
          - [U-Net, [1, 16, 16, 256], [32, 32], centers]
          - [MobileNetV3 LR-ASPP, [1, 32, 32, 19], [64, 64], centers]
          - [Tiny YOLOv3, [1, 13, 13, 128], [26, 26], plain]
