ops: [CONCATENATION]
use: [feature_maps]
draw:
  # In `place`, J marks the axis along which the pieces are joined.
  along: place.index('J')
  dims: ([batch] + sample(range(2, 8), 3))[:len(place) - 1] + [channels]
  count: pick([2, 3])
  cut: pick(['equal', 'unequal'])
  lengths: >
    [dims[along]] * count if cut == 'equal' else shuffled([1] + [dims[along] + 1] * (count - 1)) if cut == 'one thin'
    else shuffled([dims[along] + piece * pick([1, 4, 16] if along == len(dims) - 1 else [1]) for piece in range(count)])
  stored: pick([None, 0, count - 1], [4, 1, 1])
  rescales: false
  # Every piece has this quantization, unless the op rescales.
  grid: None if T == 'float32' else quant(log_real(0.01, 0.1) / 256 ** (T == 'int16'), zero_point)
  zero_point: 0 if T == 'int16' else pick([0, between(1, 255)]) - 128 * (T == 'int8')
  source: "'linear'"
attrs:
  axis: along - len(dims) * chance(0.3)
inputs:
  inputs:
    count: len(lengths)
    shape: replaced(dims, along, lengths[i])
    quant: None if rescales and i != 1 else grid
    fill: activations()
    constant: i == stored
outputs:
  output: grid
suites:
  pieces:
    why: Kernels have a routine for each axis and for each small number of inputs.
    cross: [[T, place, count]]
    factors:
      place: [J..., .J.., ..J., ...J, .J., ..J, J., .J]
      count: [2, 3, 4, 5]
      cut: [equal, unequal, one thin]
      channel_class: [one, few, fours, sixteens, ragged]
      stored: [null, 0, 1]
      batch: [1, 2, 3]
  channels:
    why: Joining channels is the commonest use, and copies in the shortest runs.
    types: [float32, int8, uint8]
    cross: [[T, lengths]]
    strength: 1
    factors:
      lengths: [[1, 1], [3, 1], [4, 4], [8, 24], [16, 16], [16, 17], [17, 16], [3, 32, 5], [64, 32, 16, 8],
                [2, 1, 4, 3, 2, 5, 1, 8, 2, 3, 6]]
      batch: [1, 2]
    draw: {place: "'...J'"}
  rescaled:
    why: In uint8, each input may have a quantization of its own.
    types: [uint8]
    factors:
      place: [J..., .J.., ...J, .J.]
      count: [2, 3]
    draw: {rescales: true, grid: "quant(log_real(0.04, 0.1), between(90, 160))"}
  wide:
    why: Several dims large together, for threads.
    cross: [[T, place]]
    strength: 1
    factors:
      place: [.J.., ...J]
      bulk: [aligned, ragged, tall, long rows, deep, many images]
    draw: {dims: wide_shape, count: 2}
  networks:
    why: The layers of well-known networks, at their true sizes.
    types: [float32, int8]
    tables:
      layer:
        columns: [network, dims, place, lengths, stored]
        rows:
          - [U-Net, [1, 16, 16, 0], ...J, [512, 512], null]
          - [DeepLabV3, [1, 17, 17, 0], ...J, [256, 256], null]
          - [InceptionV3, [1, 8, 8, 0], ...J, [320, 768, 768, 192], null]
          - [ViT-Ti, [1, 0, 192], .J., [1, 196], 0]
          - [SSD MobileNet, [1, 0, 4], .J., [1083, 600, 150, 54, 24, 6], null]
          - [streaming keyword spotting, [1, 0, 1, 40], .J.., [48, 1], null]
