ops: [MEAN, SUM, REDUCE_MAX, REDUCE_MIN, REDUCE_PROD]
use: [feature_maps]
draw:
  # A letter for each axis: R is reduced, and K kept.
  reduced: "[at for at, letter in enumerate(letters) if letter == 'R']"
  dims: ([batch + 1] + sample(range(2, 9), 3))[:len(letters) - 1] + [channels]
  terms: prod(dims[at] for at in reduced)
  keep_dims: chance(0.5)
  spelling: pick(['ascending', 'descending', 'negative'], [3, 1, 1])
  sums: op in ['MEAN', 'SUM']
  output_grid: pick(['own', 'same'], [3, 1]) if sums else 'own' if op == 'REDUCE_PROD' else 'same'
  source: pick(['linear', 'relu', 'symmetric', 'negative'])
  values: >
    contenders(terms, least=op == 'REDUCE_MIN') if op in ['REDUCE_MAX', 'REDUCE_MIN']
    else damped(activations(), terms if source in ['relu', 'negative'] else sqrt(terms))
      if op == 'SUM' and output_grid == 'same' and T != 'float32'
    else activations(terms)
inputs:
  input: {shape: dims, fill: values}
  axis:
    value: >
      reduced[::-1] if spelling == 'descending' else [at - len(dims) for at in reduced] if spelling == 'negative'
      else reduced
outputs:
  output: input.quant if output_grid == 'same' else calibrated()
suites:
  axes:
    why: Kernels merge neighbouring axes, and pick a loop by what is left.
    ops: [MEAN]
    cross: [[T, letters, keep_dims]]
    factors:
      letters: &patterns [RK, KR, RR, RKK, KRK, KKR, RRK, RKR, KRR, RRR, RKKK, KRKK, KKRK, KKKR, RRKK, RKRK, RKKR, KRRK,
                          KRKR, KKRR, RRRK, RRKR, RKRR, KRRR, RRRR]
      keep_dims: [true, false]
      spelling: [ascending, descending, negative]
      output_grid: [own, same]
  axes_by_type:
    why: Kernels merge neighbouring axes, and pick a loop by what is left.
    ops: [SUM, REDUCE_MAX, REDUCE_MIN]
    factors:
      letters: *patterns
      keep_dims: [true, false]
  five_axes:
    why: Video models, and patterns that do not merge into four axes.
    ops: [MEAN, SUM, REDUCE_MAX]
    types: [float32, int8]
    factors:
      letters: [KRRRK, KRKRK, RKRKR, KRRKR]
  dims_of_one:
    why: Kernels drop dims of 1 before they merge axes. A 1-D model has a height of 1.
    ops: [MEAN, SUM, REDUCE_MAX]
    types: [float32, int8]
    factors:
      letters: [KRRK, KRKK, KKRK, KKKR]
      unit_axis: [0, 1, 2, 3]
    draw:
      dims: replaced([batch + 1] + sample(range(2, 9), 2) + [channels], unit_axis, 1)
  equal_dims:
    why: The output's shape then does not say which axes were reduced.
    ops: [MEAN, SUM, REDUCE_MAX]
    types: [float32, int8]
    factors:
      letters: [KR, KRK, KRRK, KKRR, KRKK]
    draw: {dims: "[pick([3, 4, 8])] * len(letters)", keep_dims: false}
  global_pooling:
    why: The mean over height and width has kernels of its own, each under conditions of its own.
    ops: [MEAN]
    cross: [[T, keep_dims, output_grid, channel_class], [T, keep_dims, output_grid, batch]]
    factors:
      keep_dims: [true, false]
      output_grid: [own, same]
      channel_class: [one, few, eights, sixteens, ragged]
      batch: [1, 2, 3]
      spelling: [ascending, descending, negative]
      source: [relu, linear, symmetric]
      image: [[2, 2], [7, 7], [4, 8], [3, 5], [14, 1], [9, 13]]
    draw: {letters: "'KRRK'", dims: "[batch] + image + [channels]"}
  large_images:
    why: Accelerators and narrow sums split an image past 64 rows, 256 terms or 4,096.
    ops: [MEAN]
    cross: [[T, image], [T, keep_dims, source]]
    strength: 1
    factors:
      image: [[16, 16], [17, 16], [64, 3], [65, 4], [130, 7], [3, 65], [5, 260], [64, 64], [65, 67], [300, 1]]
      keep_dims: [true, false]
      source: [relu, linear, symmetric]
      batch: [1, 2]
    draw: {letters: "'KRRK'", dims: "[batch] + image + [pick([3, 8, 16, 17])]"}
  rows:
    why: A row, as in a layer norm, is summed in vectors, and then its tail.
    ops: [MEAN, SUM, REDUCE_MAX, REDUCE_MIN]
    cross: [[T, channels]]
    factors:
      channels: [3, 5, 6, 7, 8, 12, 17, 30, 32, 67]
      letters: [KR, KKR]
      keep_dims: [true, false]
  long_axes:
    why: Long sums are split into blocks, whether the axis is innermost or not.
    ops: [MEAN, SUM, REDUCE_MAX, REDUCE_MIN]
    cross: [[T, length], [T, letters]]
    strength: 1
    factors:
      letters: [KR, KRK, KRKK, KKRK, RR]
      length: [65, 257, 1024, 4100]
    draw:
      dims: "[length if at == reduced[0] else pick([2, 3, 4, 9]) for at in range(len(letters))]"
  full_sums:
    why: Codes of one sign near the type's limit overflow a narrow sum soonest.
    ops: [MEAN, SUM]
    types: [int8, uint8, int16]
    cross: [[T, end, image]]
    strength: 1
    factors:
      end: {low: {shares: [0, 0.3]}, high: {shares: [0.7, 1]}}
      image: [[16, 16], [17, 19], [66, 65]]
    draw:
      letters: "'KRRK'"
      dims: "[1] + image + [pick([8, 16, 17])]"
      output_grid: "'own'"
      source: pick(['linear', 'relu' if shares[0] else 'negative'])
      values: stretch_of(activations(), shares[0], shares[1])
  wide:
    why: Several dims large together, for tiles and threads.
    ops: [MEAN, SUM, REDUCE_MAX, REDUCE_MIN]
    cross: [[T, letters]]
    strength: 1
    factors:
      bulk: [aligned, ragged, tall, long rows, deep, many images]
      letters: [KRRK, KKKR, KRKK]
    draw: {dims: wide_shape}
  many_channels:
    why: Sums for up to 512 channels are kept on the stack, and threads take 8 channels each.
    ops: [MEAN]
    factors:
      channels: [130, 512, 513]
      keep_dims: [true, false]
    draw: {letters: "'KRRK'", dims: "[batch, between(3, 7), between(3, 7), channels]"}
  many_outputs:
    why: Each path's rounding, with outputs enough to measure a bias.
    ops: [MEAN, SUM]
    types: [int8, uint8, int16]
    cross: [[T, letters, keep_dims]]
    factors:
      letters: [KRRK, KKKR]
      keep_dims: [true, false]
    draw:
      dims: "[3, 5, 7, between(200, 260)] if letters == 'KRRK' else [3, 13, 17, between(33, 40)]"
      output_grid: "'own'"
  products:
    why: Short products, as of a shape or a box's sides, many at a time.
    ops: [REDUCE_PROD]
    unless: [{when: T == 'uint8', why: TFLite has no quantized uint8 product.}]
    factors:
      letters: [KR, KRK, RKKK]
    draw:
      dims: "[between(2, 3) if letter == 'R' else between(9, 19) for letter in letters]"
      source: "'linear'"
  networks:
    why: The layers of well-known networks, at their true sizes.
    ops: [MEAN]
    types: [float32, int8]
    draw: {spelling: "'ascending'", output_grid: "'own'", source: "pick(['relu', 'linear'])"}
    tables:
      layer:
        columns: [network, dims, letters, keep_dims]
        rows:
          - [MobileNetV1, [1, 7, 7, 1024], KRRK, true]
          - [MobileNetV2 and EfficientNet-Lite0, [1, 7, 7, 1280], KRRK, false]
          - [MobileNetV3, [1, 56, 56, 16], KRRK, true]
          - [MobileNetV3, [1, 28, 28, 120], KRRK, true]
          - [MobileNetV3, [1, 14, 14, 672], KRRK, true]
          - [EfficientNet-B0, [1, 112, 112, 32], KRRK, false]
          - [ResNet-50, [1, 7, 7, 2048], KRRK, false]
          - [DeepLabV3, [1, 33, 33, 320], KRRK, true]
          - [DS-CNN keyword spotting, [1, 25, 5, 64], KRRK, false]
          - [ViT-Ti, [1, 197, 192], KKR, true]
          - [BERT-Mini, [1, 128, 256], KKR, true]
          - [BERT-Mini, [1, 128, 256], KRK, false]
