ops: [REVERSE_V2, CUMSUM]
use: [feature_maps]
factors:
  T: [float32, int8, uint8, int16, int32]
  # A marks the axis.
  place: [A, A., .A, A.., .A., ..A, A..., .A.., ..A., ...A]
  channel_class: [few, sixteens, ragged]
draw:
  along: place.index('A')
  dims: sample(range(2, 8), len(place) - 1) + [channels]
  reverse: chance(0.5)
  exclusive: chance(0.5)
inputs:
  input: {shape: dims, fill: "numbers(-9999, 9999) if T == 'int32' else activations(dims[along])"}
  axis: {value: "along if op == 'CUMSUM' else [along]"}
outputs:
  output: input.quant
suites:
  usual:
    why: Kernels take vectors along the axis where it is the last, and across it otherwise.
