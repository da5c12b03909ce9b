ops: [SLICE, STRIDED_SLICE]
use: [feature_maps]
draw:
  dims: wide_shape
  # `cuts` has a letter for each axis: W takes the whole, P a part, S every second element, and B all of it backwards.
  starts: "[{'P': between(0, extent // 3), 'S': between(0, 1), 'B': -1}.get(cut, 0) for cut, extent in zip(cuts, dims)]"
  ends: "[extent - between(1, extent // 3 + 1) if cut == 'P' else extent for cut, extent in zip(cuts, dims)]"
  bulk: pick(['aligned', 'ragged']) if large else 'modest'
  channel_class: pick(['fours', 'sixteens', 'ragged'])
attrs:
  begin_mask: mask_of(cut in 'WB' for cut in cuts)
  end_mask: mask_of(cut != 'P' for cut in cuts)
inputs:
  input: {shape: dims, fill: activations()}
  begin: {value: starts}
  size: {value: "[end - start for start, end in zip(starts, ends)]"}
  end: {value: ends}
  strides: {value: "[{'S': 2, 'B': -1}.get(cut, 1) for cut in cuts]"}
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
