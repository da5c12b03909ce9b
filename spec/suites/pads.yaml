ops: [PAD, PADV2, MIRROR_PAD]
use: [feature_maps]
draw:
  # `sides` has a word for each axis. Of its two letters, an x marks padding before or after the data.
  marks: "[[letter == 'x' for letter in word] for word in sides.split()]"
  dims: ([batch] + sample(range(3, 10), 3))[:len(marks) - 1] + [channels]
  most: pick([1, 3])
  amounts: "[[mark * between(1, most) for mark in row] for row in marks]"
  mode: pick(['REFLECT', 'SYMMETRIC'])
  # A mirror needs as much to reflect.
  least_dims: "[max(row) + (mode == 'REFLECT') if op == 'MIRROR_PAD' else 1 for row in amounts]"
  source: pick(['linear', 'relu', 'symmetric'], [3, 2, 1])
inputs:
  input: {shape: "[max(pair) for pair in zip(dims, least_dims)]", fill: activations()}
  paddings: {value: amounts}
  constant_values: {shape: [], fill: "stretch_of(activations(like=input), 0, 1)", constant: true}
outputs:
  output: input.quant
unless:
  - when: op == 'PADV2' and T == 'int16'
    why: The converter does not write it.
suites:
  sides:
    why: Each side alone, and together as models pad them. Kernels merge the axes that are not padded.
    cross: [[T, sides]]
    strength: 1
    factors:
      sides: ["x- -- -- --", "-x -- -- --", "-- x- -- --", "-- -x -- --", "-- -- x- --", "-- -- -x --", "-- -- -- x-",
              "-- -- -- -x", "-- xx xx --", "-- -x -x --", "-- x- x- --", "-- xx xx xx", "xx xx xx xx", "-- -- -- xx",
              "-- x- --", "-- xx -x", "xx xx", "-- -x", "-- xx xx xx --"]
  images:
    why: The padding before a strided convolution has a kernel of its own.
    ops: [PAD]
    cross: [[T, sides, channel_class]]
    factors:
      sides: ["-- xx xx --", "-- -x -x --", "-- -- -- -x"]
      channel_class: [one, few, fours, sixteens, ragged]
      batch: [1, 2, 3]
      source: [linear, relu, symmetric]
      most: [1, 4]
  mirrored_images:
    why: Image-to-image networks reflect a border of 1 to 4 pixels.
    ops: [MIRROR_PAD]
    factors:
      mode: [REFLECT, SYMMETRIC]
      amounts: [[[0, 0], [1, 1], [1, 1], [0, 0]], [[0, 0], [4, 4], [4, 4], [0, 0]]]
      channel_class: [few, sixteens, ragged]
    draw: {sides: "'-- xx xx --'"}
  wide:
    why: Several dims large together, for threads.
    cross: [[T, sides]]
    strength: 1
    factors:
      sides: ["-- xx xx --", "-- -x x- xx"]
      bulk: [aligned, ragged, tall, long rows, deep, many images]
    draw: {dims: wide_shape}
  networks:
    why: The layers of well-known networks, at their true sizes.
    ops: [PAD]
    types: [float32, int8]
    tables:
      layer:
        columns: [network, dims, amounts]
        rows:
          - [ResNet-50, [1, 224, 224, 3], [[0, 0], [3, 3], [3, 3], [0, 0]]]
          - [MobileNetV2, [1, 28, 28, 192], [[0, 0], [0, 1], [0, 1], [0, 0]]]
          - [MobileNetV3, [1, 14, 14, 672], [[0, 0], [1, 2], [1, 2], [0, 0]]]
          - [BlazeFace, [1, 64, 64, 24], [[0, 0], [0, 0], [0, 0], [0, 4]]]
