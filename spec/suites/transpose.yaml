ops: [TRANSPOSE]
use: [feature_maps]
draw:
  source: pick(['linear', 'symmetric'])
  # In `order`, each digit is an axis of the input.
  moved: "[int(digit) for digit in order]"
  rank: len(order)
  # The input's innermost axis, and the one that becomes the output's, span the tiles of a kernel.
  tiled: "[rank - 1, moved[-1] if moved[-1] != rank - 1 else moved[max(rank - 2, 0)]]"
  small: sample(range(2, 8), rank)
  sides: >
    {'small': [small[at] for at in tiled], 'with a dim of 1': [small[at] for at in tiled],
     'whole tiles': sample([8, 16, 32], 2), 'past 16': sample(range(17, 24), 2), 'past 32': sample(range(33, 44), 2),
     'past 256': shuffled([between(257, 270), between(17, 20)])}[extent]
  unit_axis: between(0, rank - 1) if extent == 'with a dim of 1' else None
  dims: >
    [1 if at == unit_axis else sides[tiled.index(at)] if at in tiled else small[at] if max(sides) < 8 else between(2, 3)
     for at in range(rank)]
inputs:
  input: {shape: dims, fill: activations()}
  perm: {value: moved}
outputs:
  output: input.quant
suites:
  permutations:
    why: Every permutation up to rank 4, within one tile and over several, for elements of 1 and 4 bytes.
    types: [float32, int8]
    cross: [[T, order, extent]]
    factors:
      order: &orders
        ["0", "01", "10", "012", "021", "102", "120", "201", "210", "0123", "0132", "0213", "0231", "0312", "0321",
         "1023", "1032", "1203", "1230", "1302", "1320", "2013", "2031", "2103", "2130", "2301", "2310", "3012", "3021",
         "3102", "3120", "3201", "3210"]
      extent: [with a dim of 1, past 16, past 32]
  other_types:
    why: Every permutation up to rank 4.
    types: [uint8, int16]
    cross: [[T, order], [T, extent]]
    strength: 1
    factors:
      order: *orders
      extent: [small, whole tiles, past 16, past 32]
  usual:
    why: Between NHWC and NCHW, between heads and tokens, and a matrix. Offsets outgrow 8 and 16 bits.
    cross: [[T, order, extent]]
    types: [float32, int8]
    factors:
      order: ["10", "021", "102", "201", "0312", "0231", "0213", "0132"]
      extent: [small, whole tiles, past 256]
  equal_dims:
    why: The output has the input's shape, so a runtime may take the op for a copy.
    cross: [[T, order]]
    types: [float32, int8]
    factors:
      order: ["10", "021", "102", "201", "0312", "0231", "0213", "0132"]
    draw: {dims: "[pick([3, 4, 8])] * rank"}
  five_axes:
    why: Channel and pixel shuffles, windows of attention, and video.
    types: [float32, int8]
    cross: [[T, order]]
    strength: 1
    factors:
      order: ["01243", "02134", "20314", "04123", "02341", "01324", "43210", "13024"]
      extent: [small, with a dim of 1, past 16]
  true_sizes:
    why: The layers of well-known networks, and others with every dim large.
    types: [float32, int8]
    tables:
      layer:
        columns: [network, dims, order]
        rows:
          - [ResNet-50 from PyTorch, [1, 3, 224, 224], "0231"]
          - [DeepLabV3 from PyTorch, [1, 65, 65, 21], "0312"]
          - [MobileNetV2 from PyTorch, [1, 7, 7, 1280], "0312"]
          - [ViT-Ti, [1, 197, 3, 64], "0213"]
          - [ViT-Ti, [1, 192, 196], "021"]
          - [BERT-Mini, [1, 128, 4, 64], "0231"]
          - [ShuffleNetV2, [1, 28, 28, 2, 58], "01243"]
          - [YOLOv5n, [1, 25200, 6], "021"]
          - [none, [2, 4, 9400], "021"]
          - [none, [260, 300], "10"]
          - [none, [17, 18, 19, 20], "3210"]
          - [none, [35, 66, 33], "120"]
