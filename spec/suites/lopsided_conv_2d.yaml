ops: [CONV_2D]
extends: conv_2d
inputs:
  input: {shape: "[batch] + extents + [channels_in]", fill: "stretch_of(activations(terms, weighted=True), 0.8, 1)"}
  weights:
    shape: "[channels_out] + kernel + [channels_in]"
    fill: stretch_of(trained('input', terms, spread, axis=0 if has_channel_scales else None), side, side + 0.2)

suites:
  past_32_bits:
    why: >
      With terms of one sign, an int16 layer's sum needs its 64 bits. Each corner of the unrolled loops has an
      accumulator of its own.
    factors:
      side: [0, 0.8]
      places: [[1, 1], [2, 2], [1, 3]]
      channels_out: [2, 4, 5]
      window:
        pointwise: {kernel: [1, 1], channels_in: 1283}
        three by three: {kernel: [3, 3], channels_in: 144}
    only: {form: [int16], stride: [[1, 1]], padding: [VALID], batch: [1], activation: [NONE], source: [linear]}
    draw: {image: image_for_places, B: "'int64'"}
    strength: 1
    cross: [[window, places, channels_out], [side, places]]
