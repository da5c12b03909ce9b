ops: [FULLY_CONNECTED]
use: [weighted]
factors:
  # One scale and a scale per unit have separate kernels here, and converters write both.
  form:
    float32: {T: float32, W: float32}
    int8: {T: int8, W: int8, per_channel: false}
    int8 per channel: {T: int8, W: int8, per_channel: true}
    uint8: {T: uint8, O: uint8}
    int16: {T: int16, W: int8}
    int4: {T: int8, W: int4}
  has_bias: [true, false]
draw:
  per_channel: chance(0.3)
  leading: [rows]
  input_shape: leading + [depth]
inputs:
  input: {shape: input_shape, fill: "activations(depth, weighted=True)"}
  weights:
    shape: [units, depth]
    fill: trained('input', depth, spread, axis=0 if has_channel_scales else None, zero_point=weights_zero_point)
    constant: constant_weights
  bias: {shape: [units], fill: "offsets('input', 'weights', spread)", present: has_bias, constant: constant_weights}

suites:
  tails:
    why: >
      One row has kernels of its own. Units are unrolled by twos, threes and fours and depth by 4 to 32, and each
      remainder has its code. With int4, a row of odd depth starts in the middle of a byte.
    factors:
      rows:
        "1": {row_counts: [1]}
        "2": {row_counts: [2]}
        3 or more: {row_counts: [3, 4, 5, 7, 8, 9]}
      units: [1, 2, 3, 4, 5, 6, 7, 8, 17]
      depth:
        under 4: {depths: [1, 2, 3]}
        under 16: {depths: [4, 5, 7, 8, 9, 12, 15]}
        sixteens: {depths: [16, 32, 48, 64]}
        fours: {depths: [20, 24, 28, 36, 40, 56]}
        one over: {depths: [17, 21, 33, 41, 65]}
        two over: {depths: [18, 22, 34, 46, 50]}
        three over: {depths: [19, 31, 35, 47, 63]}
    draw: {rows: pick(row_counts), depth: pick(depths)}
    cross:
      - [form, units, depth]
      - [form, rows, depth, has_bias]
      - [form, rows, units, has_bias]
      - [form, rows, source, has_bias]
      - [form, rows, activation, has_bias]

  ranks:
    why: Sequences and images are read as rows, with their dims kept or not, or are flattened into one row each.
    factors:
      layout:
        vector: {leading: []}
        one sequence: {leading: [1, 7]}
        sequences: {leading: [3, 5]}
        pooled image: {leading: [2, 1, 1]}
        images: {leading: [2, 3, 4]}
      keep_num_dims: [true, false]
    draw: {depth: "pick([8, 16, 19, 36])", units: "pick([4, 10, 17])"}
    cross: [[form, layout, keep_num_dims]]

  flattening:
    why: A converter folds the RESHAPE before a classifier away, so a row spans three dims.
    factors: {rows: [1, 3]}
    draw:
      input_shape: [rows, "between(2, 4)", "between(2, 5)", "pick([3, 8])"]
      depth: prod(input_shape[1:])
      units: pick([4, 10, 17])
    strength: 1
    cross: [[form, rows]]

  requantizing:
    why: Each way of scaling a sum, under each activation, with outputs enough for the bias check.
    factors:
      form:
        float32: {T: float32, W: float32}
        int8: {T: int8, W: int8, per_channel: false}
        int8 per channel: {T: int8, W: int8, per_channel: true}
        uint8: {T: uint8, O: uint8}
        int16: {T: int16, W: int8, B: int64}
        int16 in 32 bits: {T: int16, W: int8, B: int32}
        int4: {T: int8, W: int4}
        int16 by int4: {T: int16, W: int4}
      source: [relu, linear, symmetric, negative]
    tables:
      outputs: {columns: [rows, units], rows: [[40, 43], [1, 1200]]}
    draw: {depth: "pick([16, 21])"}
    cross: [[form, activation, outputs], [form, source]]

  wide:
    why: Rows, depth and units are all past a block or several, on and off the multiples that kernels block by.
    factors:
      rows:
        "1": {row_counts: [1]}
        a few: {row_counts: [2, 3, 4, 6, 7]}
        blocks: {row_counts: [8, 16, 32, 64]}
        ragged: {row_counts: [9, 13, 17, 33, 37, 67]}
      depth:
        blocks: {depths: [64, 128, 256]}
        ragged: {depths: [65, 100, 129, 136, 191]}
        past 256: {depths: [257, 264, 300, 511]}
        past 512: {depths: [512, 513, 520, 643]}
      units:
        blocks: {unit_counts: [16, 32, 64, 128]}
        ragged: {unit_counts: [17, 20, 33, 40, 63]}
        past 64: {unit_counts: [65, 72, 100, 129, 135]}
    draw: {rows: pick(row_counts), depth: pick(depths), units: pick(unit_counts)}
    cross:
      - [form, rows, depth]
      - [form, rows, units]
      - [form, depth, units]
      - [rows, depth, units]
      - [form, rows, has_bias]

  all_large:
    why: Enough work for up to eight threads, with every dim ragged.
    tables:
      layer:
        columns: [rows, depth, units]
        rows: [[1, 523, 517], [131, 267, 261], [35, 1029, 70], [261, 70, 37], [5, 67, 1031]]
    strength: 1
    cross: [[form, layer]]

  deep:
    why: Sums of many blocks of depth, as after a flattened image.
    factors: {depth: [1024, 2048, 2051, 4096, 4621], rows: [1, 5]}
    draw: {units: "pick([9, 12, 18])"}
    strength: 1
    cross: [[form, depth], [form, rows, has_bias]]

  weights_zero_point:
    why: No converter writes one for signed weights, but TFLite honours it, and libraries have kernels for it.
    edge: true
    only: {form: [int8]}
    factors: {units: [3, 4, 5, 18], depth: [7, 16, 35], rows: [1, 3]}
    draw: {weights_zero_point: "pick([-1, 1]) * between(1, 20)"}

  run_time_weights:
    why: Weights that are fed must be packed in the call, at sizes where packing has several panels.
    only: {form: [float32, int8, int8 per channel, uint8, int16]}
    factors: {rows: [1, 19]}
    draw: {constant_weights: false, depth: "between(65, 140)", units: "between(33, 70)"}
    strength: 1
    cross: [[form, rows]]

  networks:
    why: The distinct layers of well-known networks, at their true sizes.
    draw:
      has_bias: true
      activation: "'NONE'"
      keep_num_dims: len(leading) > 1
    strength: 1
    cross: [[layer, form]]
    unless:
      - when: >
          not (network in ('ResNet-8', 'DS-CNN', 'micro_speech', 'BERT-Tiny') and units <= 512
          or T == 'float32' and depth * units < 1_000_000
          or T == 'int8' and W == 'int8' and per_channel == (len(leading) > 1))
        why: Every check pays for these sizes, so only int8 has them all. Other types have the smaller layers.
    tables:
      layer:
        columns: [network, leading, depth, units]
        rows:
          - [MobileNetV2, [1], 1280, 1000]
          - [ResNet-18, [1], 512, 1000]
          - [ResNet-8, [1], 64, 10]
          - [DS-CNN, [1], 64, 12]
          - [micro_speech, [1], 4000, 4]
          - [ViT-Tiny, [1, 197], 192, 576]
          - [ViT-Tiny, [1, 197], 192, 192]
          - [ViT-Tiny, [1, 197], 192, 768]
          - [ViT-Tiny, [1, 197], 768, 192]
          - [ViT-Tiny, [1], 192, 1000]
          - [BERT-Tiny, [1, 128], 128, 128]
          - [BERT-Tiny, [1, 128], 128, 512]
          - [BERT-Tiny, [1, 128], 512, 128]
          - [BERT-Tiny, [1, 2], 128, 30522]
