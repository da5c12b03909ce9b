ops: [TRANSPOSE_CONV]
use: [spreading]
factors:
  kernel: [[2, 2], [3, 3], [4, 4], [1, 1], [5, 5], [1, 3], [3, 1], [3, 2]]
draw:
  terms: channels_in * prod([ceil(taps / step) for taps, step in zip(kernel, stride)])
inputs:
  weights:
    shape: "[channels_out] + kernel + [channels_in]"
    fill: trained('input', terms, spread, axis=0 if has_channel_scales else None)
    constant: constant_weights

suites:
  commonest:
    why: Decoders double an image with these windows. Libraries change their method past 16 channels.
    factors: {batch: [1, 2]}
    only:
      kernel: [[2, 2], [3, 3], [4, 4]]
      stride: [[2, 2], [1, 1]]
      image: [even, odd, even by odd, odd by even]
      output_size: [usual]
    cross:
      - [form, kernel, stride, padding, batch, has_bias]
      - [form, kernel, stride, padding, image]
      - [form, kernel, stride, channels_in]
      - [form, kernel, stride, channels_out]
      - [form, stride, padding, source]
      - [form, has_bias, activation]

  geometry:
    why: Every three of the choices that kernels branch on; windows overlap, touch or leave gaps on each axis.
    factors:
      stride: [[1, 1], [2, 2], [1, 2], [2, 1], [3, 3], [4, 3]]
      channels_in:
        few: {ins: [1, 2, 3, 5, 7]}
        fours: {ins: [4, 8, 12, 16]}
        past 16: {ins: [17, 18, 19, 20, 32]}
    only: {image: [even by odd, odd by even, one row, one column, two by two], channels_out: ["1", fours, odd]}
    strength: 3
    cross: [[form, stride, channels_in, has_bias]]
    draw: {calibration: "pick(['tight', 'loose', 'clipped'])", grain: "pick(['whole', 'fine'])"}

  requantizing:
    why: Each way of scaling a sum, under each activation, with outputs enough for the bias check.
    factors:
      form:
        float32: {T: float32, W: float32}
        int8: {T: int8, per_channel: true}
        int8 per tensor: {T: int8, per_channel: false}
        uint8: {T: uint8}
        int16: {T: int16, B: int64}
        int16 in 32 bits: {T: int16, B: int32}
      source: [relu, linear, symmetric, negative]
      channels_in: [8, 20]
    draw: {kernel: [3, 3], stride: [2, 2], padding: "'SAME'", image: [5, 6], batch: 1, channels_out: 16}
    cross: [[form, activation, channels_in]]

  wide:
    why: Pixels, depth and filters are all past a block or several, on and off the multiples that kernels block by.
    factors:
      channels_in: [32, 35, 72, 131, 261]
      channels_out: [16, 21, 40, 67]
      batch: [1, 2]
    only: {kernel: [[2, 2], [3, 3], [4, 4]], stride: [[2, 2], [1, 1]]}
    draw: {image: ["between(5, 9)", "between(7, 9)"]}
    cross: [[form, kernel, stride, batch], [form, channels_in], [form, channels_out], [form, stride, padding]]

  large_images:
    why: Images that are cut into stripes, tiles and uneven shares for threads, whose windows overlap.
    factors: {image: [[35, 18], [67, 7], [4, 133]], channels_in: [8, 19], channels_out: [8, 11], batch: [1, 2]}
    only: {kernel: [[2, 2], [3, 3], [4, 4]], stride: [[2, 2]]}
    cross: [[form, image, padding]]

  run_time_weights:
    why: Weights that are fed must be rearranged in the call, at sizes where that has several blocks.
    draw: {constant_weights: false, kernel: [3, 3], stride: [2, 2], image: [5, 6], channels_in: 35, channels_out: 20}
    strength: 1

  networks:
    why: The layers that double an image in well-known networks, at their true sizes.
    only: {form: [float32, int8], activation: [NONE, RELU]}
    draw:
      batch: 1
      stride: [2, 2]
      padding: "'SAME'"
      output_size: "'usual'"
      per_channel: true
    strength: 1
    cross: [[layer, form]]
    tables:
      layer:
        columns: [network, image, kernel, channels_in, channels_out]
        rows:
          - [U-Net, [16, 16], [2, 2], 128, 64]
          - [U-Net, [32, 32], [2, 2], 64, 32]
          - [U-Net, [64, 64], [2, 2], 32, 16]
          - [DCGAN, [7, 7], [5, 5], 128, 64]
          - [DCGAN, [14, 14], [5, 5], 64, 1]
