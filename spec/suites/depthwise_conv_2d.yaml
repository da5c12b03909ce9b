ops: [DEPTHWISE_CONV_2D]
use: [convolving]
draw:
  depth_multiplier: 1
  channels_out: channels_in * depth_multiplier
  terms: prod(kernel)
inputs:
  input: {shape: "[batch] + extents + [channels_in]", fill: "activations(terms, weighted=True)"}
  weights:
    shape: "[1] + kernel + [channels_out]"
    fill: trained('input', terms, spread, axis=3 if has_channel_scales else None, zero_point=weights_zero_point)
    constant: constant_weights
  bias:
    shape: [channels_out]
    fill: offsets('input', 'weights', spread)
    present: has_bias
    constant: constant_weights

suites:
  commonest:
    why: Most depthwise layers are these, and each library has several kernels for them.
    only: &commonest
      kernel: [[3, 3]]
      stride: [[1, 1], [2, 2]]
      image: [even, odd, even by odd, odd by even]
    cross:
      - [form, stride, padding, image, batch]
      - [form, stride, padding, channels_in]
      - [form, stride, padding, source]
      - [form, stride, activation]
      - [form, channels_in, batch]

  one_image:
    why: Most fast kernels take a single image only, so each of their channel counts meets each way of padding there.
    factors: {channels_in: [3, 4, 7, 8, 12, 16, 24, 32]}
    only: &one_image {<<: *commonest, form: [float32, int8, uint8], batch: [1], image: [even, odd]}
    cross: [[form, stride, padding, image, channels_in]]

  five_by_five:
    why: The same for the other window that networks use.
    factors: {channels_in: [7, 8, 16]}
    only: {<<: *one_image, kernel: [[5, 5]]}
    cross: [[form, stride, padding, image], [form, stride, padding, channels_in]]

  dot_products:
    why: Kernels for Arm's dot product take eights of channels or one multiplied channel, and symmetric weights.
    factors:
      form:
        int8: {T: int8, W: int8}
        uint8 about 128: {T: uint8, weights_zero_point: 128}
    tables:
      channels: {columns: [channels_in, depth_multiplier], rows: [[8, 1], [72, 1], [136, 1], [1, 12]]}
    only: {<<: *commonest, image: [even, odd]}
    cross: [[form, channels, stride, padding, image]]

  one_channel_row:
    why: A multiplied single channel may be run as CONV_2D, and so reach its kernels for one row.
    factors: {kernel: [[1, 3], [1, 8]], stride: [[1, 1], [1, 4]], image: [[1, even], [1, odd]]}
    only: {form: [int8], batch: [1]}
    draw: {channels_in: 1, depth_multiplier: "between(9, 16)"}
    strength: 1
    cross: [[kernel, stride, padding]]

  channel_blocks:
    why: Helium kernels take 124 channels and four pixels at a time, and step through the bias with them.
    edge: true
    factors: {channels_in: [123, 124, 125, 130, 248, 249], image: [[1, 1], [2, 2], [2, 3], [3, 5]], has_bias: [true, false]}
    only: {form: [int8, int4], kernel: [[3, 3]], stride: [[1, 1]], padding: [SAME], batch: [1]}
    unless:
      - when: channels_in in (123, 248) and image != [3, 5]
        why: They only just miss a further block, which one image shows.
    cross: [[form, channels_in, image, has_bias]]

  threads:
    why: Work is shared out by images or by rows, unevenly here, and long rows are shuffled in blocks.
    factors: {batch: [1, 3], image: [[23, 21], [5, 153]], channels_in: [8, 16]}
    only: {kernel: [[3, 3]], stride: [[1, 1], [2, 2]], form: [float32, int8, uint8]}
    cross: [[form, stride, batch, image]]

  small_images:
    why: The 3×3 kernels have code for corners, edges and the middle, which coincide in an image of a row or two.
    factors:
      image: [[1, 1], [1, 2], [2, 1], [2, 2], [3, 3], [1, even], [odd, 1], [2, odd], [even, 2]]
      channels_in: [5, 16]
    only: {kernel: [[3, 3]], stride: [[1, 1], [2, 2]], form: [float32, int8, uint8], padding: [SAME], batch: [1]}
    cross: [[form, image, stride, channels_in]]

  geometry:
    why: Every three of the choices that kernels branch on.
    factors:
      kernel: [[3, 3], [1, 1], [2, 2], [4, 4], [5, 5], [7, 7], [1, 3], [5, 1], [2, 5]]
    strength: 3
    draw: {calibration: "pick(['tight', 'loose', 'clipped'])", grain: "pick(['whole', 'fine'])"}

  multiplied:
    why: Kernels are written for pairs of a channel count and a multiplier, some for a stride of 1 alone.
    tables:
      channels:
        columns: [channels_in, depth_multiplier]
        rows: [[1, 2], [1, 4], [1, 8], [1, 9], [1, 16], [1, 20], [1, 32], [2, 2], [2, 3], [2, 8], [3, 2], [3, 4],
          [4, 2], [4, 4], [5, 3], [5, 8], [3, 12], [3, 16], [8, 2], [17, 2], [16, 3]]
    only: {stride: [[1, 1], [2, 2]], kernel: [[3, 3], [1, 3], [2, 2], [5, 5]], image: [even, odd, one row]}
    draw: {batch: "pick([1, 2, 3], [4, 1, 1])"}
    cross: [[form, channels, stride], [form, kernel, stride, padding]]

  multiplied_geometry:
    why: Every three of the choices that kernels branch on, with a multiplier.
    factors: {depth_multiplier: [2, 3, 4, 8], channels_in: [1, 3, 8]}
    only:
      kernel: [[3, 3], [1, 1], [5, 5], [3, 2]]
      stride: [[1, 1], [2, 2], [2, 1]]
      image: [even, odd, two by two]
    strength: 3
    draw: {calibration: "pick(['tight', 'loose', 'clipped'])", grain: "pick(['whole', 'fine'])"}

  dilated:
    why: Dilation must turn off the kernels that lack it, on either axis alone, and moves where the padding ends.
    factors:
      dilation: [[2, 2], [1, 2], [3, 1], [2, 4]]
      depth_multiplier: [1, 2, 3]
      channels_in: [3, 8, 16]
    only: {kernel: [[3, 3], [2, 2], [2, 5]], stride: [[1, 1], [2, 2]], image: [even, odd, two by two]}
    cross:
      - [form, dilation, stride, padding]
      - [form, dilation, depth_multiplier]
      - [form, depth_multiplier, channels_in]
      - [form, dilation, batch]
      - [form, padding, source]

  no_bias:
    why: The commonest layers without a bias. With int4 no builtin kernel takes that, which puts those in the edge tier.
    edge: true
    factors: {batch: [1, 2]}
    only: *commonest
    draw: {has_bias: false}
    cross: [[form, stride, padding, image, batch], [form, channels_in, batch]]

  no_bias_elsewhere:
    why: Each other kernel has a branch of its own for a missing bias.
    edge: true
    tables:
      path:
        columns: [kernel, dilation, channels_in, depth_multiplier]
        rows:
          - [[2, 5], [1, 1], 7, 1]
          - [[5, 5], [1, 1], 16, 1]
          - [[3, 3], [1, 1], 131, 1]
          - [[3, 3], [1, 1], 1, 8]
          - [[3, 3], [1, 1], 4, 4]
          - [[3, 3], [1, 1], 6, 3]
          - [[3, 3], [2, 2], 8, 1]
    only: {stride: [[1, 1], [2, 2]], image: [even, odd, two by two], batch: [1]}
    draw: {has_bias: false}
    strength: 1
    cross: [[form, path]]

  packed_weights:
    why: Two int4 weights share a byte, so the parities of channels, multiplier and taps each have code of their own.
    factors:
      channels_in: [4, 5, 6, 7]
      depth_multiplier: [1, 2, 3]
      dilation: [[1, 1], [2, 2]]
    only: {form: [int4], kernel: [[3, 3], [3, 2]], stride: [[1, 1], [2, 2]], image: [even, odd], batch: [1]}
    cross: [[channels_in, depth_multiplier, kernel, dilation]]

  packed_without_bias:
    why: Each of those bodies has a branch for a missing bias.
    edge: true
    factors: {channels_in: [6, 7], depth_multiplier: [1, 2, 3], dilation: [[1, 1], [2, 2]]}
    only: {form: [int4], kernel: [[3, 3]], stride: [[1, 1], [2, 2]], image: [even, odd], batch: [1]}
    draw: {has_bias: false}
    strength: 1
    cross: [[channels_in, depth_multiplier, dilation]]

  long_windows:
    why: Kernels hold 3, 4, 9 or 25 taps, or up to 511, and longer windows take several passes or another kernel.
    factors:
      kernel: [[1, 2], [2, 13], [3, 9], [9, 9], [1, 31], [22, 23], [23, 23]]
      channels_in: [5, 8]
    only: {stride: [[1, 1], [2, 2]], image: [even, odd], batch: [1]}
    strength: 1
    cross: [[form, kernel]]

  requantizing:
    why: Each way of scaling a sum, under each activation, with outputs enough for the bias check.
    factors:
      form:
        float32: {T: float32, W: float32}
        int8: {T: int8, W: int8, per_channel: true}
        int8 per tensor: {T: int8, W: int8, per_channel: false}
        uint8: {T: uint8}
        uint8 about 128: {T: uint8, weights_zero_point: 128}
        int16: {T: int16}
        int4: {T: int8, W: int4}
      source: [relu, linear, symmetric, negative]
    tables:
      channels: {columns: [channels_in, depth_multiplier], rows: [[16, 1], [3, 6]]}
    only: {stride: [[1, 1], [2, 2]]}
    draw: {kernel: [3, 3], padding: "'SAME'", places: [10, 11], image: image_for_places, batch: 1}
    cross: [[form, activation, channels], [form, source]]

  wide:
    why: Channels are taken in blocks of 8 to 256, and rows in blocks of 8, 4, 2 and 1.
    factors:
      channels_in:
        sixteens: {ins: [48, 64, 96]}
        eights: {ins: [40, 72, 136]}
        ragged: {ins: [33, 47, 67, 70]}
        about 128: {ins: [123, 124, 125, 128, 130]}
        past 248: {ins: [249, 256, 264, 273]}
      places: [[7, 7], [15, 4], [4, 10]]
      batch: [1, 2]
    only: {kernel: [[3, 3], [5, 5]], stride: [[1, 1], [2, 2]]}
    draw: {image: image_for_places}
    cross: [[form, channels_in, kernel, stride], [form, channels_in, batch], [form, kernel, stride, padding, batch]]

  wide_otherwise:
    why: Multipliers, dilation and batches for threads with blocks of channels too, and rows past an accumulator's size.
    tables:
      layer:
        columns: [batch, image, dilation, channels_in, depth_multiplier]
        rows:
          - [1, [13, 18], [1, 1], 35, 2]
          - [2, [9, 12], [1, 1], 24, 4]
          - [2, [17, 15], [2, 2], 40, 1]
          - [7, [9, 9], [1, 1], 24, 1]
          - [16, [5, 6], [1, 1], 32, 1]
          - [1, [3, 4], [1, 1], 1032, 1]
    only: {kernel: [[3, 3]], stride: [[1, 1], [2, 2]]}
    strength: 1
    cross: [[form, layer]]

  most_channels:
    why: One pixel's channels outgrow a kernel's buffer of accumulators.
    factors: {channels_in: [2056, 4832, 4871]}
    unless:
      - when: T == 'float32' and channels_in > 4832
        why: >
          TFLite's optimized float kernel never returns once a pixel outgrows its 4,832 accumulators. Such a case would
          hold up every check of a runtime built on it for a whole timeout.
      - when: T != 'float32' and channels_in == 4832
        why: Only the float kernel has a buffer of that size.
    draw: {kernel: [3, 3], stride: [1, 1], padding: "'SAME'", image: [2, 3], batch: 1}
    strength: 1
    cross: [[form, channels_in]]

  large_images:
    why: Images that are cut into stripes, tiles and uneven shares for threads, with halos between them.
    factors:
      image: [[37, 34], [70, 19], [9, 157], [6, 262]]
      channels_in: [8, 16, 19, 32]
      batch: [1, 2]
    only: {kernel: [[3, 3], [5, 5]], stride: [[1, 1], [2, 2]]}
    cross: [[form, image, stride], [form, stride, padding], [form, stride, batch], [form, channels_in, stride]]

  run_time_weights:
    why: Weights that are fed must be packed in the call, at sizes where packing has several blocks.
    only: {kernel: [[3, 3]], stride: [[1, 1], [2, 2]], form: [float32, int8, uint8, int16]}
    draw: {constant_weights: false, image: [9, 10], channels_in: "between(32, 72)"}
    strength: 1
    cross: [[form, stride]]

  networks:
    why: The distinct layers of well-known networks, at their true sizes. One that two share stands under the first.
    draw:
      batch: 1
      padding: "'SAME'"
      per_channel: true
      source: "'linear' if activation == 'NONE' else 'relu6' if activation == 'RELU6' else 'relu'"
    strength: 1
    cross: [[layer, form]]
    unless:
      - when: >
          not ((T, W) == ('int8', 'int8') or network in ('DS-CNN', 'micro_speech')
          or T == 'float32' and network not in ('MobileNetV1', 'EfficientNet-Lite0')
          and prod(image) * channels_in < 400_000
          or T == 'uint8' and network == 'MobileNetV1' and image[0] <= 14)
        why: Every check pays for these sizes, so only int8 has them all. Other types have the smaller layers of some.
    tables:
      layer:
        columns: [network, image, kernel, stride, dilation, channels_in, depth_multiplier, activation]
        rows:
          - [MobileNetV1, [112, 112], [3, 3], [1, 1], [1, 1], 32, 1, RELU6]
          - [MobileNetV1, [112, 112], [3, 3], [2, 2], [1, 1], 64, 1, RELU6]
          - [MobileNetV1, [56, 56], [3, 3], [1, 1], [1, 1], 128, 1, RELU6]
          - [MobileNetV1, [56, 56], [3, 3], [2, 2], [1, 1], 128, 1, RELU6]
          - [MobileNetV1, [28, 28], [3, 3], [1, 1], [1, 1], 256, 1, RELU6]
          - [MobileNetV1, [28, 28], [3, 3], [2, 2], [1, 1], 256, 1, RELU6]
          - [MobileNetV1, [14, 14], [3, 3], [1, 1], [1, 1], 512, 1, RELU6]
          - [MobileNetV1, [14, 14], [3, 3], [2, 2], [1, 1], 512, 1, RELU6]
          - [MobileNetV1, [7, 7], [3, 3], [1, 1], [1, 1], 1024, 1, RELU6]
          - [MobileNetV2, [112, 112], [3, 3], [2, 2], [1, 1], 96, 1, RELU6]
          - [MobileNetV2, [56, 56], [3, 3], [1, 1], [1, 1], 144, 1, RELU6]
          - [MobileNetV2, [56, 56], [3, 3], [2, 2], [1, 1], 144, 1, RELU6]
          - [MobileNetV2, [28, 28], [3, 3], [1, 1], [1, 1], 192, 1, RELU6]
          - [MobileNetV2, [28, 28], [3, 3], [2, 2], [1, 1], 192, 1, RELU6]
          - [MobileNetV2, [14, 14], [3, 3], [1, 1], [1, 1], 384, 1, RELU6]
          - [MobileNetV2, [14, 14], [3, 3], [1, 1], [1, 1], 576, 1, RELU6]
          - [MobileNetV2, [14, 14], [3, 3], [2, 2], [1, 1], 576, 1, RELU6]
          - [MobileNetV2, [7, 7], [3, 3], [1, 1], [1, 1], 960, 1, RELU6]
          - [MobileNetV3-Small, [112, 112], [3, 3], [2, 2], [1, 1], 16, 1, RELU]
          - [MobileNetV3-Small, [56, 56], [3, 3], [2, 2], [1, 1], 72, 1, RELU]
          - [MobileNetV3-Small, [28, 28], [3, 3], [1, 1], [1, 1], 88, 1, RELU]
          - [MobileNetV3-Small, [28, 28], [5, 5], [2, 2], [1, 1], 96, 1, NONE]
          - [MobileNetV3-Small, [14, 14], [5, 5], [1, 1], [1, 1], 240, 1, NONE]
          - [MobileNetV3-Small, [14, 14], [5, 5], [1, 1], [1, 1], 120, 1, NONE]
          - [MobileNetV3-Small, [14, 14], [5, 5], [1, 1], [1, 1], 144, 1, NONE]
          - [MobileNetV3-Small, [14, 14], [5, 5], [2, 2], [1, 1], 288, 1, NONE]
          - [MobileNetV3-Small, [7, 7], [5, 5], [1, 1], [1, 1], 576, 1, NONE]
          - [EfficientNet-Lite0, [56, 56], [5, 5], [2, 2], [1, 1], 144, 1, RELU6]
          - [EfficientNet-Lite0, [28, 28], [5, 5], [1, 1], [1, 1], 240, 1, RELU6]
          - [EfficientNet-Lite0, [28, 28], [3, 3], [2, 2], [1, 1], 240, 1, RELU6]
          - [EfficientNet-Lite0, [14, 14], [3, 3], [1, 1], [1, 1], 480, 1, RELU6]
          - [EfficientNet-Lite0, [14, 14], [5, 5], [1, 1], [1, 1], 480, 1, RELU6]
          - [EfficientNet-Lite0, [14, 14], [5, 5], [1, 1], [1, 1], 672, 1, RELU6]
          - [EfficientNet-Lite0, [14, 14], [5, 5], [2, 2], [1, 1], 672, 1, RELU6]
          - [EfficientNet-Lite0, [7, 7], [5, 5], [1, 1], [1, 1], 1152, 1, RELU6]
          - [EfficientNet-Lite0, [7, 7], [3, 3], [1, 1], [1, 1], 1152, 1, RELU6]
          - [DeepLabV3, [65, 65], [3, 3], [2, 2], [1, 1], 144, 1, RELU6]
          - [DeepLabV3, [33, 33], [3, 3], [1, 1], [1, 1], 192, 1, RELU6]
          - [DeepLabV3, [33, 33], [3, 3], [2, 2], [1, 1], 192, 1, RELU6]
          - [DeepLabV3, [17, 17], [3, 3], [1, 1], [2, 2], 960, 1, RELU6]
          - [DS-CNN, [25, 5], [3, 3], [1, 1], [1, 1], 64, 1, RELU]
          - [micro_speech, [49, 40], [10, 8], [2, 2], [1, 1], 1, 8, RELU]
