ops: [AVERAGE_POOL_2D, MAX_POOL_2D]
use: [feature_maps]
draw:
  activation: pick(['NONE', 'RELU', 'RELU6', 'RELU_N1_TO_1'], [5, 1, 1, 1])
  # Only below zero does a maximum show padding that was taken for data. A ReLU would hide that.
  source: >
    pick(['linear', 'symmetric'], [3, 1]) if activation != 'NONE'
    else pick(['linear', 'relu', 'negative'], [2, 1, 3 if op == 'MAX_POOL_2D' else 1])
  padding: pick(['SAME', 'VALID'])
  parity: [between(0, 1), between(0, 1)]
  kernel: window or [height, width]
  stride: step or kernel
  height: (between(1, 4) + (window[0] // 2 if window else 0)) * 2 + parity[0]
  width: (between(2, 5) + (window[1] // 2 if window else 0)) * 2 + parity[1]
  dims: [batch, height, width, channels]
  taps: min(kernel[0], dims[1]) * min(kernel[1], dims[2])
  # So that some results pass the activation's upper bound, and most do not.
  bound: "{'RELU6': 6, 'RELU_N1_TO_1': 1}.get(activation)"
  reach: >
    bound and bound * (real(1.2, 1.6) * sqrt(taps) if op == 'AVERAGE_POOL_2D' else 1 + real(0.6, 1) / min(taps, 24))
  values: activations(taps, span=reach) if op == 'AVERAGE_POOL_2D' else contenders(taps, top=reach)
attrs:
  filter_height: kernel[0]
  filter_width: kernel[1]
  stride_h: stride[0]
  stride_w: stride[1]
  fused_activation_function: activation
inputs:
  input: {shape: dims, fill: values}
outputs:
  output: input.quant
suites:
  geometry:
    why: Every three of the choices that kernels branch on.
    strength: 3
    factors:
      window:
        2x2: {window: [2, 2]}
        3x3: {window: [3, 3]}
        5x5: {window: [5, 5]}
        1x3: {window: [1, 3]}
        4x1: {window: [4, 1]}
        global: {window: null}
      step: [[1, 1], [2, 2], [3, 3], [1, 2], [2, 1]]
      padding: [SAME, VALID]
      parity: [[0, 0], [1, 1], [0, 1], [1, 0]]
      batch: [1, 2, 3]
      channel_class: [one, few, fours, sixteens, ragged]
      activation: [NONE, RELU, RELU6]
  commonest:
    why: Libraries write 2×2 and 3×3 at strides 1 and 2 out by hand, with a loop for each border.
    cross:
      - [T, window, step, padding, parity]
      - [T, window, step, padding, channel_class]
      - [T, window, step, padding, batch]
    factors:
      window: [[2, 2], [3, 3]]
      step: [[1, 1], [2, 2]]
      padding: [SAME, VALID]
      parity: [[0, 0], [1, 1], [0, 1], [1, 0]]
      batch: [1, 2, 5]
      channel_class: [few, eights, sixteens, ragged]
      activation: [NONE, RELU, RELU6, RELU_N1_TO_1]
  vector_borders:
    why: The same kernels have a body for whole vectors of channels and one for the rest, each with those borders.
    types: [float32, int8]
    cross: [[T, window, padding, parity, channel_class]]
    strength: 1
    factors:
      window: [[2, 2], [3, 3]]
      padding: [SAME, VALID]
      parity: [[0, 0], [1, 1], [0, 1], [1, 0]]
      channel_class: [sixteens, ragged]
    draw: {step: "[2, 2]", height: "between(3, 6) * 2 + parity[0]", width: "between(8, 12) * 2 + parity[1]"}
  lower_bounds:
    why: A maximum seldom falls below an activation's lower bound, unless most values do.
    ops: [MAX_POOL_2D]
    cross: [[T, activation]]
    factors:
      activation: [RELU, RELU6, RELU_N1_TO_1]
      window: [[2, 2], [3, 3]]
      step: [[1, 1], [2, 2]]
    draw:
      values: >
        stretch_of(damped(activations(span=real(2.6, 3.4)), 1), 0, 0.42 if activation == 'RELU_N1_TO_1' else 0.56)
  below_zero:
    why: A maximum that starts from zero, or padding that counts, shows where every value is negative.
    cross: [[T, window, step]]
    factors:
      window: [[2, 2], [3, 3]]
      step: [[1, 1], [2, 2]]
    draw: {source: "'negative'", activation: "'NONE'", padding: "'SAME'", parity: "[1, 1]"}
  taps:
    why: Windows are taken in passes of 9 taps, and 16 bits hold the sum of 257 codes at most.
    factors:
      window: [[1, 1], [1, 2], [2, 3], [4, 4], [2, 5], [3, 6], [1, 19], [7, 7], [16, 16], [17, 19]]
      padding: [SAME, VALID]
    draw:
      step: pick([[1, 1], [2, 2], [2, 3], [4, 4]])
  small_images:
    why: A window that overhangs both sides at once, and the single row or column of a 1-D model.
    factors:
      window: [[2, 2], [3, 3], [5, 5]]
      step: [[1, 1], [2, 2]]
    tables:
      image: {columns: [height, width], rows: [[1, 1], [2, 2], [1, 21], [20, 1], [3, 2]]}
    draw: {padding: "'SAME'"}
  deep:
    why: Channels are taken in tranches of up to 256.
    cross: [[T, channels]]
    factors:
      channels: [128, 255, 256, 257, 520]
      window: {2x2: {window: [2, 2]}, 3x3: {window: [3, 3]}, global: {window: null}}
    draw: {step: "[2, 2]", height: "between(3, 7)", width: "between(3, 7)"}
  full_sums:
    why: Codes of one sign near the type's limit overflow a narrow sum soonest.
    ops: [AVERAGE_POOL_2D]
    types: [int8, uint8, int16]
    factors:
      end: {low: {shares: [0, 0.2]}, high: {shares: [0.8, 1]}}
      window: [[3, 3], [12, 12], [17, 17], [24, 25], [65, 65]]
    cross: [[T, end, window]]
    draw:
      step: [2, 3]
      activation: "'NONE'"
      channels: pick([4, 16, 17])
      batch: 1
      values: stretch_of(activations(), shares[0], shares[1])
  wide:
    why: Several dims large together, for tiles and threads.
    cross: [[T, bulk], [T, window], [T, activation]]
    strength: 1
    factors:
      bulk: [aligned, ragged, tall, long rows, deep, many images]
      window: [[2, 2], [3, 3]]
      step: [[1, 1], [2, 2]]
      padding: [SAME, VALID]
      activation: [NONE, RELU, RELU6, RELU_N1_TO_1]
    draw: {dims: wide_shape}
  stripes:
    why: An image that is too tall for local memory is cut into stripes, and overlapping windows reach across the cuts.
    cross: [[T, step]]
    strength: 1
    factors:
      step: [[1, 1], [2, 2]]
      window: [[3, 3], [5, 5]]
    draw:
      batch: 1
      height: between(34, 45) * step[0] + between(0, 1)
      width: between(5, 9)
      channels: pick([8, 16, 19])
      padding: "'SAME'"
  averaging_networks:
    why: The layers of well-known networks, at their true sizes.
    ops: [AVERAGE_POOL_2D]
    types: [float32, int8, uint8]
    draw: &plain {batch: 1, activation: "'NONE'", source: "pick(['relu', 'relu6', 'linear'])"}
    tables:
      layer:
        columns: &columns [network, height, width, channels, window, step, padding]
        rows:
          - [MobileNetV1, 7, 7, 1024, [7, 7], [2, 2], VALID]
          - [MobileNetV1 0.25, 3, 3, 256, [3, 3], [2, 2], VALID]
          - [MobileNetV2 and EfficientNet-Lite0, 7, 7, 1280, [7, 7], [1, 1], VALID]
          - [MobileNetV3, 28, 28, 72, [28, 28], [1, 1], VALID]
          - [MobileNetV3, 14, 14, 672, [14, 14], [1, 1], VALID]
          - [ResNet-8, 8, 8, 64, [8, 8], [8, 8], VALID]
          - [DeepLabV3, 33, 33, 320, [33, 33], [33, 33], VALID]
          - [DS-CNN keyword spotting, 25, 5, 64, [25, 5], [25, 5], VALID]
          - [InceptionV3, 8, 8, 1280, [3, 3], [1, 1], SAME]
          - [DenseNet-121, 14, 14, 512, [2, 2], [2, 2], VALID]
  maximum_networks:
    why: The layers of well-known networks, at their true sizes.
    ops: [MAX_POOL_2D]
    types: [float32, int8]
    draw: *plain
    tables:
      layer:
        columns: *columns
        rows:
          - [ResNet-50, 112, 112, 64, [3, 3], [2, 2], SAME]
          - [U-Net, 32, 32, 256, [2, 2], [2, 2], VALID]
          - [SqueezeNet 1.1, 27, 27, 256, [3, 3], [2, 2], VALID]
          - [Tiny YOLOv3, 13, 13, 512, [2, 2], [1, 1], SAME]
          - [YOLOv4, 13, 13, 512, [13, 13], [1, 1], SAME]
          - [YOLOv5n, 20, 20, 128, [5, 5], [1, 1], SAME]
          - [CNN keyword spotting, 49, 40, 64, [2, 2], [2, 2], SAME]
