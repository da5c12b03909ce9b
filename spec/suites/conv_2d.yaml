ops: [CONV_2D]
use: [convolving]
draw:
  # `channels_in` and `channels_out` count one group's.
  groups: 1
  terms: prod(kernel) * channels_in
inputs:
  input: {shape: "[batch] + extents + [channels_in * groups]", fill: "activations(terms, weighted=True)"}
  weights:
    shape: "[channels_out * groups] + kernel + [channels_in]"
    fill: trained('input', terms, spread, axis=0 if has_channel_scales else None)
    constant: constant_weights
  bias: {shape: [channels_out * groups], fill: "offsets('input', 'weights', spread)", constant: constant_weights}

suites:
  commonest:
    why: Most layers of most networks are these, and each library has several kernels for them.
    only: &commonest
      kernel: [[3, 3], [1, 1]]
      stride: [[1, 1], [2, 2]]
      image: [even, odd, even by odd, odd by even]
    cross:
      - [form, kernel, stride, padding, image, batch]
      - [form, kernel, stride, padding, channels_in]
      - [form, kernel, stride, padding, channels_out]
      - [form, kernel, channels_in, channels_out]
      - [form, kernel, stride, padding, source]
      - [form, kernel, stride, activation]

  three_by_three:
    why: A kernel for some channel counts meets each way of padding, in one image, as on a device.
    only: {<<: *commonest, kernel: [[3, 3]], form: [float32, int8], batch: [1], image: [even, odd]}
    cross:
      - [form, stride, padding, image, channels_in]
      - [form, stride, channels_in, channels_out]

  geometry:
    why: Every three of the choices that kernels branch on.
    strength: 3
    draw: {calibration: "pick(['tight', 'loose', 'clipped'])", grain: "pick(['whole', 'fine'])"}

  dilated:
    why: Dilation has its own gathering of windows, and must turn off the kernels that lack it, on either axis alone.
    factors:
      dilation: [[2, 2], [1, 2], [3, 1], [2, 3]]
      kernel: [[3, 3], [1, 1], [2, 2], [1, 3], [5, 2]]
    only: {stride: [[1, 1], [2, 2], [1, 2]], image: [even, odd, one row, two by two]}
    cross:
      - [form, dilation, kernel]
      - [form, dilation, stride, padding]
      - [form, dilation, image]
      - [form, dilation, batch]
      - [form, padding, source]
      - [dilation, kernel, padding]

  grouped:
    why: Groups turn off the pointwise and one-row kernels, and with one channel each they make a depthwise layer.
    factors:
      groups: [2, 3, 4, 8]
      channels_in: [1, 2, 3, 4, 8]
      channels_out: [1, 2, 3, 4, 9]
      dilation: [[1, 1], [2, 2]]
    only:
      kernel: [[3, 3], [1, 1], [1, 3]]
      stride: [[1, 1], [2, 2]]
      image: [even, odd, one row]
    cross:
      - [form, channels_in, channels_out]
      - [form, kernel, stride, padding]
      - [form, kernel, batch]
      - [form, kernel, groups]

  one_row:
    why: >
      A convolution in time. With whole words in a step, microcontroller kernels cut the row into a padded start, a
      middle and a padded end, any of which may be empty or overlap the next.
    factors:
      kernel: [[1, 2], [1, 3], [1, 4], [1, 5], [1, 8], [1, 9]]
      stride: [[1, 1], [1, 2], [1, 3]]
      image: [[1, even], [1, odd], [1, window], [1, short]]
    draw: {channels_in: "pick([2, 4, 6, 8] if stride[1] == 2 else [4, 8, 12, 16])"}
    only: {form: [int8, int4], padding: [SAME]}
    cross: [[form, kernel, stride, image], [stride, image, batch]]

  one_line:
    why: The same in every type, down a column too, and with each condition of those kernels just missed.
    factors:
      line:
        row: {axis: 1, thickness: 1, dilation: [1, 1]}
        column: {axis: 0, thickness: 1, dilation: [1, 1]}
        two rows: {axis: 1, thickness: 2, dilation: [1, 1]}
        dilated row: {axis: 1, thickness: 1, dilation: [1, 2]}
      taps: [3, 4, 7]
      step: [1, 2, 3]
      length: [even, odd, short]
      channels_in: [1, 2, 4, 5, 8]
    draw:
      kernel: replaced([1, 1], axis, taps)
      stride: replaced([1, 1], axis, step)
      image: replaced([thickness, thickness], axis, length)
    cross:
      - [form, line, step, padding]
      - [form, line, length, padding]
      - [form, line, channels_in]
      - [line, step, channels_in]

  tails:
    why: Pixels, filters and depth are unrolled by twos, fours and sixteens, and each remainder has code of its own.
    factors:
      path: &paths
        pointwise: {kernel: [1, 1], stride: [1, 1]}
        strided pointwise: {kernel: [1, 1], stride: [2, 2]}
        one row: {kernel: [1, 3], stride: [1, 4]}
        windows: {kernel: [3, 3], stride: [1, 1]}
      pixels_left: [0, 1, 2, 3]
      filters_left: [0, 1, 2, 3]
      depth_left: [0, 1, 2, 3]
    draw:
      places: "[pick([1, 5]) if kernel[1] == kernel[0] else 1, 4 * between(1, 2) + pixels_left]"
      image: image_for_places
      channels_in: 4 * pick([1, 2, 3, 4, 5, 8, 9]) + depth_left
      channels_out: 4 * between(1, 4) + filters_left
      batch: pick([1, 1, 1, 2])
    only: {form: [float32, int8, int16]}
    cross:
      - [form, path, filters_left, depth_left]
      - [form, path, pixels_left, filters_left]
      - [form, path, pixels_left, depth_left]

  tails_together:
    why: >
      The last pixel, the last filters and the last terms meet in a corner with code of its own. With int4, a filter of
      odd depth also starts in the middle of a byte.
    factors:
      path: *paths
      places: [[1, 5], [1, 6]]
      filters_left: [0, 1, 2, 3]
      channels_in:
        odd: {ins: [5, 7, 17, 31, 33, 47]}
        even: {ins: [6, 8, 16, 18, 32, 40]}
    draw: {image: image_for_places, channels_out: "4 * between(1, 3) + filters_left"}
    only: {form: [int8, int4], batch: [1], path: [pointwise, strided pointwise, windows]}
    cross: [[form, path, places, filters_left, channels_in]]

  long_tails:
    why: int16 kernels sum the first 512 terms apart from the rest, in each corner of their unrolled loops.
    factors: {B: [int64, int32], places: [[2, 2], [1, 3]], channels_out: [4, 5], channels_in: [56, 59]}
    only: {form: [int16], kernel: [[3, 3]], stride: [[1, 1]], batch: [1]}
    draw: {image: image_for_places}
    strength: 1
    cross: [[B, places, channels_out, channels_in]]

  output_tiles:
    why: With channels enough, float 3×3 layers are computed by Winograd's method, in tiles of 2, 4 or 6 outputs a side.
    factors: {places: [[12, 12], [13, 7], [6, 11], [15, 14], [3, 25]], channels_in: [8, 16, 35], batch: [1, 2]}
    only: {form: [float32], kernel: [[3, 3]], stride: [[1, 1]]}
    draw: {image: image_for_places, channels_out: "channels_in + pick([0, 8, 1])"}
    cross: [[places, channels_in]]

  patches:
    why: Large windows and strides, as in the stem of a network and in a transformer's patches.
    tables:
      window:
        columns: [kernel, stride]
        rows:
          - [[4, 4], [4, 4]]
          - [[8, 8], [4, 4]]
          - [[11, 11], [4, 4]]
          - [[9, 9], [1, 1]]
          - [[2, 2], [5, 5]]
          - [[6, 6], [2, 2]]
    only: {channels_in: ["1", "3", fours], image: [even, odd]}
    cross: [[form, window, padding]]

  requantizing:
    why: Each way of scaling a sum, under each activation, with outputs enough for the bias check.
    factors:
      form:
        float32: {T: float32, W: float32}
        int8: {T: int8, W: int8, per_channel: true}
        int8 per tensor: {T: int8, W: int8, per_channel: false}
        uint8: {T: uint8}
        int16: {T: int16, W: int8, B: int64}
        int16 in 32 bits: {T: int16, W: int8, B: int32}
        int4: {T: int8, W: int4}
        int16 by int4: {T: int16, W: int4}
      source: [relu, linear, symmetric, negative]
    only: {kernel: [[3, 3], [1, 1]]}
    draw: {stride: [1, 1], padding: "'SAME'", image: [10, 11], batch: 1, channels_in: 8, channels_out: "pick([16, 19])"}
    cross: [[form, activation, kernel], [form, source, kernel]]

  wide:
    why: Pixels, depth and filters are all past a block or several, on and off the multiples that kernels block by.
    factors:
      channels_in:
        sixteens: {ins: [16, 32, 48]}
        fours: {ins: [20, 24, 36, 40, 56]}
        ragged: {ins: [17, 31, 33, 35, 47]}
        sixty-fours: {ins: [64, 64, 128]}
        past 64: {ins: [65, 67, 72, 79, 131]}
      channels_out:
        sixteens: {outs: [16, 32, 48]}
        fours: {outs: [20, 24, 36, 40, 56]}
        ragged: {outs: [17, 31, 33, 35, 47]}
        sixty-fours: {outs: [64, 64, 128]}
        past 64: {outs: [65, 67, 72, 79, 131]}
      places: [[8, 8], [7, 11], [13, 10]]
      batch: [1, 2, 3]
    only: {kernel: [[3, 3], [1, 1]], stride: [[1, 1], [2, 2]]}
    draw: {image: image_for_places}
    cross:
      - [form, channels_in, channels_out]
      - [form, kernel, stride, padding, batch]
      - [form, kernel, channels_in]
      - [form, kernel, channels_out]
      - [form, kernel, places]
      - [kernel, channels_in, channels_out]

  wide_windows:
    why: The rarer windows, dilation and groups with blocks of channels too.
    tables:
      window:
        columns: [kernel, dilation, groups]
        rows:
          - [[5, 5], [1, 1], 1]
          - [[2, 2], [1, 1], 1]
          - [[1, 7], [1, 1], 1]
          - [[7, 1], [1, 1], 1]
          - [[3, 3], [2, 2], 1]
          - [[3, 3], [1, 1], 2]
          - [[1, 1], [1, 1], 3]
    factors: {channels_in: [32, 37], channels_out: [32, 41], batch: [1, 2]}
    only: {stride: [[1, 1], [2, 2]]}
    draw: {places: ["between(8, 12)", "between(8, 12)"], image: image_for_places}
    cross: [[form, window]]

  deep:
    why: Sums that take several blocks of depth, with and without a remainder, over several blocks of outputs.
    tables:
      depth:
        columns: [kernel, channels_in]
        rows:
          - [[1, 1], 256]
          - [[1, 1], 259]
          - [[1, 1], 512]
          - [[1, 1], 521]
          - [[1, 1], 1036]
          - [[3, 3], 257]
          - [[3, 3], 520]
    factors: {channels_out: [18, 35], batch: [1, 2]}
    draw: {stride: [1, 1], image: ["between(5, 6)", "between(7, 9)"], padding: "'SAME'"}
    cross: [[form, depth]]

  many_filters:
    why: Several panels of filters, with scales and biases that must follow them.
    factors: {channels_out: [256, 263, 520, 1029], channels_in: [8, 19], batch: [1, 2]}
    only: {kernel: [[3, 3], [1, 1]], stride: [[1, 1], [2, 2]]}
    draw: {places: ["between(3, 5)", "between(5, 7)"], image: image_for_places}
    cross: [[form, channels_out], [form, kernel, batch]]

  large_images:
    why: Images that are cut into stripes, tiles and uneven shares for threads, with halos between them.
    factors:
      image: [[37, 34], [70, 19], [9, 157], [6, 262]]
      channels_in: [3, 16, 17, 24]
      channels_out: [8, 19, 32]
      batch: [1, 2]
    only: {kernel: [[3, 3], [1, 1]], stride: [[1, 1], [2, 2]]}
    cross:
      - [form, image, kernel]
      - [form, image, stride]
      - [form, kernel, stride, padding]
      - [form, kernel, stride, batch]

  all_large:
    why: Hundreds of pixels, of terms and of filters at once, none a multiple of a block.
    tables:
      layer:
        columns: [batch, image, kernel, stride, channels_in, channels_out]
        rows:
          - [1, [35, 33], [3, 3], [1, 1], 35, 37]
          - [2, [35, 38], [3, 3], [2, 2], 33, 67]
          - [2, [13, 11], [1, 1], [1, 1], 267, 261]
    draw: {padding: "'SAME'"}
    strength: 1
    cross: [[form, layer]]

  run_time_weights:
    why: Weights that are fed must be packed in the call, at sizes where packing has several panels.
    only: {kernel: [[3, 3], [1, 1]], stride: [[1, 1], [2, 2]], form: [float32, int8, uint8, int16]}
    draw: {constant_weights: false, image: [9, 10], channels_in: "between(32, 40)", channels_out: "between(32, 40)"}
    strength: 1
    cross: [[form, kernel]]

  networks:
    why: The distinct layers of well-known networks, at their true sizes. One that two share stands under the first.
    draw:
      batch: 1
      per_channel: true
      source: "'linear' if channels_in <= 3 else 'relu' if activation == 'NONE' else pick(['relu6', 'linear'])"
    strength: 1
    cross: [[layer, form]]
    unless:
      - when: >
          not ((T, W) == ('int8', 'int8') or network in ('ResNet-8', 'DS-CNN', 'TC-ResNet8')
          or T == 'float32' and network not in ('MobileNetV1', 'MobileNetV3-Small', 'EfficientNet-Lite0')
          and prod(kernel) * channels_in * channels_out < 400_000 and image[0] not in (112, 257)
          or T == 'uint8' and network == 'MobileNetV1' and image[0] == 14)
        why: Every check pays for these sizes, so only int8 has them all. Other types have the smaller layers of some.
    tables:
      layer:
        columns: [network, image, kernel, stride, dilation, padding, channels_in, channels_out, activation]
        rows:
          - [MobileNetV1, [224, 224], [3, 3], [2, 2], [1, 1], SAME, 3, 32, RELU6]
          - [MobileNetV1, [112, 112], [1, 1], [1, 1], [1, 1], SAME, 32, 64, RELU6]
          - [MobileNetV1, [56, 56], [1, 1], [1, 1], [1, 1], SAME, 64, 128, RELU6]
          - [MobileNetV1, [56, 56], [1, 1], [1, 1], [1, 1], SAME, 128, 128, RELU6]
          - [MobileNetV1, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 128, 256, RELU6]
          - [MobileNetV1, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 256, 256, RELU6]
          - [MobileNetV1, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 256, 512, RELU6]
          - [MobileNetV1, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 512, 512, RELU6]
          - [MobileNetV1, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 512, 1024, RELU6]
          - [MobileNetV1, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 1024, 1024, RELU6]
          - [MobileNetV1, [1, 1], [1, 1], [1, 1], [1, 1], SAME, 1024, 1001, NONE]
          - [MobileNetV2, [112, 112], [1, 1], [1, 1], [1, 1], SAME, 32, 16, NONE]
          - [MobileNetV2, [112, 112], [1, 1], [1, 1], [1, 1], SAME, 16, 96, RELU6]
          - [MobileNetV2, [56, 56], [1, 1], [1, 1], [1, 1], SAME, 96, 24, NONE]
          - [MobileNetV2, [56, 56], [1, 1], [1, 1], [1, 1], SAME, 24, 144, RELU6]
          - [MobileNetV2, [56, 56], [1, 1], [1, 1], [1, 1], SAME, 144, 24, NONE]
          - [MobileNetV2, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 144, 32, NONE]
          - [MobileNetV2, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 32, 192, RELU6]
          - [MobileNetV2, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 192, 32, NONE]
          - [MobileNetV2, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 192, 64, NONE]
          - [MobileNetV2, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 64, 384, RELU6]
          - [MobileNetV2, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 384, 64, NONE]
          - [MobileNetV2, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 384, 96, NONE]
          - [MobileNetV2, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 96, 576, RELU6]
          - [MobileNetV2, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 576, 96, NONE]
          - [MobileNetV2, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 576, 160, NONE]
          - [MobileNetV2, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 160, 960, RELU6]
          - [MobileNetV2, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 960, 160, NONE]
          - [MobileNetV2, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 960, 320, NONE]
          - [MobileNetV2, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 320, 1280, RELU6]
          - [MobileNetV3-Small, [224, 224], [3, 3], [2, 2], [1, 1], SAME, 3, 16, NONE]
          - [MobileNetV3-Small, [56, 56], [1, 1], [1, 1], [1, 1], SAME, 16, 16, NONE]
          - [MobileNetV3-Small, [56, 56], [1, 1], [1, 1], [1, 1], SAME, 16, 72, RELU]
          - [MobileNetV3-Small, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 72, 24, NONE]
          - [MobileNetV3-Small, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 24, 88, RELU]
          - [MobileNetV3-Small, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 88, 24, NONE]
          - [MobileNetV3-Small, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 24, 96, NONE]
          - [MobileNetV3-Small, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 96, 40, NONE]
          - [MobileNetV3-Small, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 40, 240, NONE]
          - [MobileNetV3-Small, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 240, 40, NONE]
          - [MobileNetV3-Small, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 40, 120, NONE]
          - [MobileNetV3-Small, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 120, 48, NONE]
          - [MobileNetV3-Small, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 48, 144, NONE]
          - [MobileNetV3-Small, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 144, 48, NONE]
          - [MobileNetV3-Small, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 48, 288, NONE]
          - [MobileNetV3-Small, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 288, 96, NONE]
          - [MobileNetV3-Small, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 96, 576, NONE]
          - [MobileNetV3-Small, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 576, 96, NONE]
          - [MobileNetV3-Small, [1, 1], [1, 1], [1, 1], [1, 1], SAME, 576, 1024, NONE]
          - [MobileNetV3-Small, [1, 1], [1, 1], [1, 1], [1, 1], SAME, 16, 8, RELU]
          - [MobileNetV3-Small, [1, 1], [1, 1], [1, 1], [1, 1], SAME, 8, 16, NONE]
          - [MobileNetV3-Small, [1, 1], [1, 1], [1, 1], [1, 1], SAME, 240, 64, RELU]
          - [MobileNetV3-Small, [1, 1], [1, 1], [1, 1], [1, 1], SAME, 64, 240, NONE]
          - [MobileNetV3-Small, [1, 1], [1, 1], [1, 1], [1, 1], SAME, 576, 144, RELU]
          - [MobileNetV3-Small, [1, 1], [1, 1], [1, 1], [1, 1], SAME, 144, 576, NONE]
          - [EfficientNet-Lite0, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 144, 40, NONE]
          - [EfficientNet-Lite0, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 40, 240, RELU6]
          - [EfficientNet-Lite0, [28, 28], [1, 1], [1, 1], [1, 1], SAME, 240, 40, NONE]
          - [EfficientNet-Lite0, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 240, 80, NONE]
          - [EfficientNet-Lite0, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 80, 480, RELU6]
          - [EfficientNet-Lite0, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 480, 80, NONE]
          - [EfficientNet-Lite0, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 480, 112, NONE]
          - [EfficientNet-Lite0, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 112, 672, RELU6]
          - [EfficientNet-Lite0, [14, 14], [1, 1], [1, 1], [1, 1], SAME, 672, 112, NONE]
          - [EfficientNet-Lite0, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 672, 192, NONE]
          - [EfficientNet-Lite0, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 192, 1152, RELU6]
          - [EfficientNet-Lite0, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 1152, 192, NONE]
          - [EfficientNet-Lite0, [7, 7], [1, 1], [1, 1], [1, 1], SAME, 1152, 320, NONE]
          - [ResNet-18, [230, 230], [7, 7], [2, 2], [1, 1], VALID, 3, 64, RELU]
          - [ResNet-18, [56, 56], [3, 3], [1, 1], [1, 1], SAME, 64, 64, RELU]
          - [ResNet-18, [58, 58], [3, 3], [2, 2], [1, 1], VALID, 64, 128, RELU]
          - [ResNet-18, [56, 56], [1, 1], [2, 2], [1, 1], VALID, 64, 128, NONE]
          - [ResNet-18, [28, 28], [3, 3], [1, 1], [1, 1], SAME, 128, 128, NONE]
          - [ResNet-18, [30, 30], [3, 3], [2, 2], [1, 1], VALID, 128, 256, RELU]
          - [ResNet-18, [28, 28], [1, 1], [2, 2], [1, 1], VALID, 128, 256, NONE]
          - [ResNet-18, [14, 14], [3, 3], [1, 1], [1, 1], SAME, 256, 256, NONE]
          - [ResNet-18, [16, 16], [3, 3], [2, 2], [1, 1], VALID, 256, 512, RELU]
          - [ResNet-18, [14, 14], [1, 1], [2, 2], [1, 1], VALID, 256, 512, NONE]
          - [ResNet-18, [7, 7], [3, 3], [1, 1], [1, 1], SAME, 512, 512, NONE]
          - [ResNet-8, [32, 32], [3, 3], [1, 1], [1, 1], SAME, 3, 16, RELU]
          - [ResNet-8, [32, 32], [3, 3], [1, 1], [1, 1], SAME, 16, 16, RELU]
          - [ResNet-8, [32, 32], [3, 3], [2, 2], [1, 1], SAME, 16, 32, RELU]
          - [ResNet-8, [32, 32], [1, 1], [2, 2], [1, 1], SAME, 16, 32, NONE]
          - [ResNet-8, [16, 16], [3, 3], [1, 1], [1, 1], SAME, 32, 32, NONE]
          - [ResNet-8, [16, 16], [3, 3], [2, 2], [1, 1], SAME, 32, 64, RELU]
          - [ResNet-8, [8, 8], [3, 3], [1, 1], [1, 1], SAME, 64, 64, NONE]
          - [DeepLabV3, [257, 257], [3, 3], [2, 2], [1, 1], SAME, 3, 32, RELU6]
          - [DeepLabV3, [17, 17], [1, 1], [1, 1], [1, 1], SAME, 320, 256, RELU]
          - [DeepLabV3, [17, 17], [3, 3], [1, 1], [6, 6], SAME, 320, 256, RELU]
          - [DeepLabV3, [17, 17], [3, 3], [1, 1], [12, 12], SAME, 320, 256, RELU]
          - [DeepLabV3, [17, 17], [1, 1], [1, 1], [1, 1], SAME, 256, 21, NONE]
          - [U-Net, [128, 128], [3, 3], [1, 1], [1, 1], SAME, 3, 16, RELU]
          - [U-Net, [128, 128], [3, 3], [1, 1], [1, 1], SAME, 16, 16, RELU]
          - [U-Net, [64, 64], [3, 3], [1, 1], [1, 1], SAME, 16, 32, RELU]
          - [U-Net, [64, 64], [3, 3], [1, 1], [1, 1], SAME, 32, 32, RELU]
          - [U-Net, [32, 32], [3, 3], [1, 1], [1, 1], SAME, 32, 64, RELU]
          - [U-Net, [32, 32], [3, 3], [1, 1], [1, 1], SAME, 64, 64, RELU]
          - [U-Net, [16, 16], [3, 3], [1, 1], [1, 1], SAME, 64, 128, RELU]
          - [U-Net, [16, 16], [3, 3], [1, 1], [1, 1], SAME, 128, 128, RELU]
          - [U-Net, [32, 32], [3, 3], [1, 1], [1, 1], SAME, 128, 64, RELU]
          - [U-Net, [64, 64], [3, 3], [1, 1], [1, 1], SAME, 64, 32, RELU]
          - [U-Net, [128, 128], [3, 3], [1, 1], [1, 1], SAME, 32, 16, RELU]
          - [U-Net, [128, 128], [1, 1], [1, 1], [1, 1], SAME, 16, 2, NONE]
          - [ViT-Tiny, [224, 224], [16, 16], [16, 16], [1, 1], VALID, 3, 192, NONE]
          - [DS-CNN, [49, 10], [10, 4], [2, 2], [1, 1], SAME, 1, 64, RELU]
          - [DS-CNN, [25, 5], [1, 1], [1, 1], [1, 1], SAME, 64, 64, RELU]
          - [TC-ResNet8, [1, 98], [1, 3], [1, 1], [1, 1], SAME, 40, 16, NONE]
          - [TC-ResNet8, [1, 98], [1, 9], [1, 2], [1, 1], SAME, 16, 24, RELU]
          - [TC-ResNet8, [1, 98], [1, 1], [1, 2], [1, 1], SAME, 16, 24, RELU]
          - [TC-ResNet8, [1, 49], [1, 9], [1, 1], [1, 1], SAME, 24, 24, NONE]
          - [TC-ResNet8, [1, 49], [1, 9], [1, 2], [1, 1], SAME, 24, 32, RELU]
          - [TC-ResNet8, [1, 25], [1, 9], [1, 2], [1, 1], SAME, 32, 48, RELU]
          - [TC-ResNet8, [1, 13], [1, 9], [1, 1], [1, 1], SAME, 48, 48, NONE]
