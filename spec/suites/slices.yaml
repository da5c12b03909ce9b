ops: [SLICE, STRIDED_SLICE]
use: [feature_maps]
draw:
  dims: wide_shape
  # `cuts` has a letter for each axis: W takes the whole, P a part, S every second element and T every third. B takes all
  # of it backwards, and R every second backwards.
  starts: >
    [{'P': between(0, extent // 3), 'S': between(0, 1), 'T': between(0, 1), 'B': -1, 'R': -between(1, 2)}.get(cut, 0)
     for cut, extent in zip(cuts, dims)]
  ends: "[extent - between(1, extent // 3 + 1) if cut == 'P' else extent for cut, extent in zip(cuts, dims)]"
  bulk: pick(['aligned', 'ragged']) if large else 'modest'
  channel_class: pick(['fours', 'sixteens', 'ragged'])
attrs:
  begin_mask: mask_of(cut in 'WB' for cut in cuts)
  end_mask: mask_of(cut != 'P' for cut in cuts)
inputs:
  input: {shape: dims, fill: "numbers(-9999, 9999) if T == 'int32' else activations()"}
  begin: {value: starts}
  size: {value: "[end - start for start, end in zip(starts, ends)]"}
  end: {value: ends}
  strides: {value: "[{'S': 2, 'T': 3, 'B': -1, 'R': -2}.get(cut, 1) for cut in cuts]"}
outputs:
  output: input.quant
suites:
  boxes:
    why: A crop, a range of channels, and both. Kernels merge the axes that are taken whole.
    factors:
      cuts: [WPPW, WWWP, WPPP]
      large: [false, true]
  steps:
    why: Every second pixel, as in YOLO's first layer, every second channel, and channels reversed.
    ops: [STRIDED_SLICE]
    factors:
      cuts: [WSSW, WWWS, WWWB]
      large: [false, true]
  each_axis:
    why: Kernels have a loop for each axis, and merge those that are taken whole. In `place`, C marks the one that is cut.
    ops: [SLICE]
    cross: [[T, place, others]]
    factors: &each_axis
      T: [float32, int8, uint8, int16, int32]
      place: [C, C., .C, C.., .C., ..C, C..., .C.., ..C., ...C]
      others: [W, P]
    draw:
      I: "'int32'"
      way: "'P'"
      cuts: "[way if letter == 'C' else others for letter in place]"
      dims: "[between(5, 8) for _ in place[1:]] + [max(channels, 5)]"
  each_axis_in_steps:
    why: The same, and each of those loops may get its step wrong.
    ops: [STRIDED_SLICE]
    cross: [[T, place, way]]
    factors:
      <<: *each_axis
      way: [P, S, T, B, R]
    draw:
      I: "'int32'"
      cuts: "[way if letter == 'C' else others for letter in place]"
      dims: "[between(5, 8) for _ in place[1:]] + [max(channels, 5)]"
