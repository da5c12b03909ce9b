ops: [ADD, SUB, MUL, MAXIMUM, MINIMUM, DIV, SQUARED_DIFFERENCE, POW, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL,
      NOT_EQUAL]
use: [pairs]
draw:
  holders: [on_batch, on_height, on_width, on_channels]
  activation: >
    pick(['NONE', 'RELU', 'RELU6', 'RELU_N1_TO_1'], [4, 2, 1, 1]) if op in ['ADD', 'SUB', 'MUL', 'DIV'] else 'NONE'
  keeps_codes: op in ['MAXIMUM', 'MINIMUM']
  # How y's range compares with x's. With `shared`, they have one quantization. With `all shared`, so has the output.
  ranges: >
    'all shared' if keeps_codes else 'y wider' if op == 'DIV' and activation == 'RELU_N1_TO_1'
    else 'near' if op in ['DIV', 'SQUARED_DIFFERENCE', 'POW']
    else pick(['near', 'shared', 'x wider', 'y wider'], [5, 1, 1, 1])
  # So that the results reach past the activation's bounds, and many stay within them.
  reach: >
    log_real(0.8, 1.6) if activation == 'RELU_N1_TO_1' else log_real(3, 5) if op in ['MUL', 'POW'] else log_real(4, 9)
  x_values: operand_of_pair(reach / (log_real(4, 40) if ranges == 'y wider' else 1))
  y_values: >
    operand_of_pair(reach * log_real(0.6, 1.6) / (log_real(4, 40) if ranges == 'x wider' else 1),
                    like=x if 'shared' in ranges else None)
  output_grid: x.quant if ranges == 'all shared' else calibrated()
  x_grid: None
  y_grid: None
  source: >
    'relu' if op == 'POW' else 'linear' if op == 'DIV' else pick(['linear', 'relu', 'relu6', 'symmetric'], [5, 2, 1, 1])
attrs:
  fused_activation_function: activation
  pot_scale_int16: T != 'int16' or x_grid is not None
inputs:
  x:
    shape: x_shape
    quant: x_grid
    # A base is positive. No kernel of TFLite's gets a quotient below half a step right, so that is for the edge tier.
    fill: >
      stretch_of(x_values, 0.1, 1) if op == 'POW' else one_signed(x_values) if op == 'DIV' and T != 'float32'
      else x_values
    constant: stored == 'x'
  y:
    shape: y_shape
    quant: y_grid
    fill: one_signed(y_values) if op == 'DIV' else y_values
    constant: stored == 'y'
outputs:
  output: output_grid
stores_answer: op == 'POW'
suites:
  patterns:
    why: Kernels pick a loop by which operand is broadcast along each of four axes.
    ops: &main [ADD, SUB, MUL, MAXIMUM, MINIMUM]
    cross: [[T, on_batch, on_height, on_width, on_channels]]
    strength: 1
    factors: {on_batch: &holders [both, x, y], on_height: *holders, on_width: *holders, on_channels: *holders}
  one_image:
    why: A dim of 1 in both operands fits several of those loops at once, and most models have a batch of 1.
    ops: *main
    types: [int8]
    cross: [[on_height, on_width, on_channels]]
    strength: 1
    factors: &one_image
      on_batch: [neither]
      on_height: &any_holders [both, x, y, neither]
      on_width: *any_holders
      on_channels: *any_holders
  one_float_image:
    why: The same for floats, where these two ops are in most models.
    ops: [ADD, MUL]
    types: [float32]
    cross: [[on_height, on_width, on_channels]]
    strength: 1
    factors: *one_image
  partners:
    why: A whole tensor with what models pair it with, on either side, stored or not.
    ops: *main
    types: [float32, int8]
    cross: [[T, partner, side, partner_stored]]
    strength: 1
    factors:
      partner:
        whole: {has: [1, 1, 1, 1], rank: 4}
        scalar: {has: [0, 0, 0, 0], rank: 0}
        channel vector: {has: [0, 0, 0, 1], rank: 1}
        gate: {has: [1, 0, 0, 1], rank: 4}
        row statistic: {has: [1, 1, 0], rank: 3}
        positions: {has: [0, 1, 1], rank: 2}
      side: [x, y]
      partner_stored: [true, false]
    draw: &partnered
      holders: "['both' if flag else 'y' if side == 'x' else 'x' for flag in has]"
      x_shape: x_full[len(has) - rank:] if side == 'x' else x_full
      y_shape: y_full[len(has) - rank:] if side == 'y' else y_full
      stored: side if partner_stored else 'neither'
  equal_dims:
    why: Where all dims are equal, a runtime that matches axes by their lengths takes the wrong one.
    ops: *main
    types: [float32, int8]
    cross: [[T, partner]]
    factors:
      partner:
        channel vector: {has: [0, 0, 0, 1], rank: 1}
        channel vector of a sequence: {has: [0, 0, 1], rank: 1}
        column: {has: [0, 0, 1, 0], rank: 2}
        positions: {has: [0, 1, 1], rank: 2}
      partner_stored: [true, false]
    draw:
      <<: *partnered
      side: pick(['x', 'y'], [1, 3])
      dims: "[pick([3, 4, 8])] * len(has)"
  plain_integers:
    why: Indices and counts have kernels of their own.
    ops: *main
    cross: [[partner, side]]
    factors:
      T: [int32]
      partner:
        whole: {has: [1, 1, 1, 1], rank: 4}
        scalar: {has: [0, 0, 0, 0], rank: 0}
        channel vector: {has: [0, 0, 0, 1], rank: 1}
        row statistic: {has: [1, 1, 0], rank: 3}
      side: [x, y]
      channel_class: [few, sixteens, ragged]
    draw:
      <<: *partnered
      partner_stored: chance(0.5)
      activation: "'NONE'"
      x_values: numbers(-9999, 9999)
      y_values: numbers(-9999, 9999)
      output_grid: None
  arithmetic:
    why: Each type's rescaling and clamping, with outputs enough to measure a bias, and every length of tail.
    ops: [ADD, SUB, MUL]
    cross: [[T, activation, calibration], [T, ranges], [T, tail]]
    strength: 1
    factors:
      activation: [NONE, RELU, RELU6, RELU_N1_TO_1]
      calibration: [tight, loose]
      ranges: [near, shared, all shared, x wider, y wider]
      tail: [0, 1, 2, 3, 8, 15, 32, 63]
    draw:
      x_shape: "[1] * between(0, 3) + [64 * between(20, 30) + tail]"
      y_shape: x_shape
  shifts:
    why: With scales that are powers of two, TFLite's 16-bit kernel shifts one operand and multiplies neither.
    ops: [ADD, SUB]
    types: [int16]
    factors:
      powers: [[-12, -12], [-12, -15], [-14, -12]]
    draw:
      x_shape: [batch, 5, 7, channels]
      y_shape: x_shape
      ranges: "'near'"
      x_grid: quant(2.0 ** powers[0])
      y_grid: quant(2.0 ** powers[1])
      output_grid: quant(2.0 ** max(powers))
  wide:
    why: Several dims large together, for tiles and threads.
    ops: *main
    cross: [[T, partner]]
    strength: 1
    factors:
      bulk: [aligned, ragged, tall, long rows, deep, many images]
      partner:
        whole: {has: [1, 1, 1, 1], rank: 4}
        scalar: {has: [0, 0, 0, 0], rank: 0}
        channel vector: {has: [0, 0, 0, 1], rank: 1}
        gate: {has: [1, 0, 0, 1], rank: 4}
        pixel weight: {has: [1, 1, 1, 0], rank: 4}
      side: [x, y]
      partner_stored: [true, false]
    draw: {<<: *partnered, dims: wide_shape}
  rarer_ops:
    why: The usual partners, for ops that fewer models have.
    ops: [DIV, SQUARED_DIFFERENCE, POW]
    factors:
      partner:
        whole: {has: [1, 1, 1, 1], rank: 4}
        scalar: {has: [0, 0, 0, 0], rank: 0}
        channel vector: {has: [0, 0, 0, 1], rank: 1}
        row statistic: {has: [1, 1, 0], rank: 3}
      side: [x, y]
    draw: {<<: *partnered, partner_stored: chance(0.5)}
  quotients:
    why: Each type's rescaling and clamping, with outputs enough to measure a bias.
    ops: [DIV]
    factors:
      activation: [NONE, RELU, RELU6, RELU_N1_TO_1]
    draw: {holders: "['both'] * 4", dims: "[2, 9, 11, between(8, 19)]"}
  rarer_ops_wide:
    why: Several dims large together.
    ops: [DIV, SQUARED_DIFFERENCE]
    factors:
      on_channels: [both, x]
    draw: {bulk: "pick(['aligned', 'ragged'])", dims: wide_shape, holders: "['both'] * 3 + [on_channels]"}
  comparisons:
    why: A mask from a threshold or from two tensors, of some thousand elements.
    ops: [LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL]
    types: [float32, int8, uint8]
    cross: [[T, partner]]
    factors:
      partner: {whole: {has: [1, 1, 1, 1], rank: 4}, channel vector: {has: [0, 0, 0, 1], rank: 1}}
    draw:
      <<: *partnered
      partner_stored: chance(0.5)
      side: pick(['x', 'y'])
      dims: [2, 17, 19, channels]
      # On two grids, so many pairs hold one that is closer than the 1/256 to which TFLite compares. Plans cover those.
      ranges: "'shared'"
  ties:
    why: Each broadcast has a loop of its own, and only equal elements tell a strict comparison from the other.
    ops: [LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL]
    cross: [[T, partner, side]]
    strength: 1
    factors:
      T: [float32, int8, uint8, int32, int64]
      partner:
        whole: {has: [1, 1, 1, 1], rank: 4}
        scalar: {has: [0, 0, 0, 0], rank: 0}
        channel vector: {has: [0, 0, 0, 1], rank: 1}
        row statistic: {has: [1, 1, 0], rank: 3}
      side: [x, y]
    draw:
      <<: *partnered
      partner_stored: chance(0.5)
      dims: "[2, 3, 5, 19][4 - len(has):]"
      x_grid: quant(0.25, 2) if T in ['int8', 'uint8'] else None
      y_grid: x_grid
      x_values: numbers(1, 1) if len(x_shape) == 0 else numbers(0, 2)
      y_values: numbers(1, 1) if len(y_shape) == 0 else numbers(0, 2)
  one_scale:
    why: A path for equal scales needs no rescaling, and may take the zero points for equal too.
    ops: [ADD, SUB, MUL, SQUARED_DIFFERENCE, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, EQUAL, NOT_EQUAL]
    types: [int8, uint8]
    cross: [[T, partner]]
    factors:
      partner:
        whole: {has: [1, 1, 1, 1], rank: 4}
        channel vector: {has: [0, 0, 0, 1], rank: 1}
    draw: &one_scale
      <<: *partnered
      side: pick(['x', 'y'])
      partner_stored: chance(0.5)
      dims: "[2, 5, 7, between(9, 21)]"
      activation: "'NONE'"
      ranges: "'near'"
      middle: 128 if T == 'uint8' else 0
      lean: pick([-1, 1])
      x_zero: middle + lean * between(5, 30)
      y_zero: middle - lean * between(5, 30)
      x_grid: quant(2**-5, x_zero)
      y_grid: quant(2**-5, y_zero)
      extent: 60 if op in ['ADD', 'SUB', 'MUL', 'SQUARED_DIFFERENCE'] else 8
      x_values: numbers(x_zero - extent, x_zero + extent)
      y_values: numbers(y_zero - extent, y_zero + extent)
  one_scale_throughout:
    why: The same where the output has that scale too, so that a kernel need only add codes and offsets.
    ops: [ADD, SUB]
    types: [int8, uint8]
    cross: [[T, partner]]
    factors:
      partner:
        whole: {has: [1, 1, 1, 1], rank: 4}
        channel vector: {has: [0, 0, 0, 1], rank: 1}
    draw:
      <<: *one_scale
      output_grid: quant(2**-5, middle + between(-3, 3))
  adding_networks:
    why: The layers of well-known networks, at their true sizes.
    ops: [ADD]
    types: [float32, int8]
    draw: {ranges: "'near'", source: "'linear'", calibration: "'tight'"}
    tables:
      layer:
        columns: &columns [network, x_shape, y_shape, stored, activation]
        rows:
          - [MobileNetV2 and EfficientNet-Lite0, [1, 56, 56, 24], [1, 56, 56, 24], neither, NONE]
          - [MobileNetV2, [1, 14, 14, 96], [1, 14, 14, 96], neither, NONE]
          - [MobileNetV3, [1, 7, 7, 160], [1, 7, 7, 160], neither, NONE]
          - [MobileNetV3, [1, 1, 1, 672], [], "y", RELU6]
          - [ResNet-8, [1, 32, 32, 16], [1, 32, 32, 16], neither, RELU]
          - [ResNet-50, [1, 7, 7, 2048], [1, 7, 7, 2048], neither, RELU]
          - [DeepLabV3, [1, 33, 33, 160], [1, 33, 33, 160], neither, NONE]
          - [ViT-Ti, [1, 197, 192], [1, 197, 192], "y", NONE]
          - [BERT-Mini, [1, 4, 128, 128], [1, 1, 1, 128], neither, NONE]
          - [BERT-Mini, [1, 128, 1024], [1024], "y", NONE]
  scaling_networks:
    why: The layers of well-known networks, at their true sizes.
    ops: [MUL, SUB]
    types: [float32, int8]
    unless: [{when: "op == 'SUB' and network not in ['ResNet-50', 'ViT-Ti']", why: Only those subtract a mean.}]
    draw: {ranges: "'near'", calibration: "'tight'"}
    tables:
      layer:
        columns: *columns
        rows:
          - [MobileNetV3, [1, 28, 28, 120], [1, 1, 1, 120], neither, NONE]
          - [MobileNetV3, [1, 1, 1, 960], [1, 7, 7, 960], neither, NONE]
          - [ResNet-50, [1, 224, 224, 3], [3], "y", NONE]
          - [ViT-Ti, [1, 197, 192], [1, 197, 1], neither, NONE]
          - [BERT-Mini, [1, 128, 1], [256], "y", NONE]
