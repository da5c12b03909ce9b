ops: [CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV]
use: [hybrid]
factors:
  # One scale has a symmetric kernel in TFLite, and a scale per channel an asymmetric one.
  form:
    int8: {T: float32, W: int8, per_channel: true}
    int8 per tensor: {T: float32, W: int8, per_channel: false}
    int4: {T: float32, W: int4, per_channel: true}
  kernel: [[3, 3], [1, 1], [5, 5], [2, 2], [1, 3], [3, 1]]
  stride: [[1, 1], [2, 2], [1, 2], [2, 1]]
  padding: [SAME, VALID]
  batch: [1, 2, 3]
  channels_in: [1, 3, 8, 16, 17]
  channels_out: [1, 4, 7, 16, 19]
unless:
  - when: op != 'CONV_2D' and not per_channel
    why: TFLite's hybrid kernels for these ops take only a scale per channel.
draw:
  dilation: [1, 1]
  group_count: 1
  multiplier: 1
  image: "[(taps - 1) * apart + between(2, 6) for taps, apart in zip(kernel, dilation)]"
  input_image: window_counts(image, kernel, stride, padding) if op == 'TRANSPOSE_CONV' else image
  filters: channels_in * multiplier if op == 'DEPTHWISE_CONV_2D' else channels_out * group_count
  terms: prod(kernel) * (1 if op == 'DEPTHWISE_CONV_2D' else channels_in)
attrs:
  stride_h: stride[0]
  stride_w: stride[1]
  dilation_h_factor: dilation[0]
  dilation_w_factor: dilation[1]
  depth_multiplier: multiplier
inputs:
  output_shape: {value: "[batch] + image + [filters]"}
  input:
    shape: "[batch] + input_image + [channels_in * group_count]"
    fill: two_valued([prod(self.shape[1:]), 1]) if exact else many_valued()
  weights:
    shape: "[1] + kernel + [filters] if op == 'DEPTHWISE_CONV_2D' else [filters] + kernel + [channels_in]"
    fill: hybrid_weights('input', terms, spread, axis=(3 if op == 'DEPTHWISE_CONV_2D' else 0) if per_channel else None)
  bias: {shape: [filters], fill: float_bias(spread)}

suites:
  hybrid_geometry:
    why: Each image has its own zero point, which every shape of border must be filled with.
    ops: [CONV_2D]
    cross: [[form, kernel, stride, padding], [form, padding, batch, channels_in]]
  hybrid_dilated:
    why: Dilation and groups leave the usual kernels.
    ops: [CONV_2D]
    factors:
      shape_of_sum:
        dilated: {dilation: [2, 2], group_count: 1}
        dilated across: {dilation: [1, 3], group_count: 1}
        grouped: {dilation: [1, 1], group_count: 2}
    only: {kernel: [[3, 3], [2, 2]], stride: [[1, 1], [2, 2]], channels_in: [3, 8], channels_out: [4, 7]}
    unless:
      - {when: group_count > 1 and not per_channel, why: TFLite has no hybrid kernel for groups with one scale.}
    cross: [[form, shape_of_sum, padding]]
  hybrid_depthwise:
    why: The 3×3 kernels want channels in eights and a multiplier of 1; the general one has tails of its own.
    ops: [DEPTHWISE_CONV_2D]
    factors: {channels_in: [1, 3, 8, 16, 17, 72], multiplier: [1, 2, 3], dilation: [[1, 1], [2, 2]]}
    draw: {channels_out: 1}
    cross: [[kernel, stride, padding], [channels_in, multiplier, padding, batch]]
  hybrid_transposed:
    why: Windows overlap, touch or leave gaps, and a gap holds the bias alone whatever the zero point.
    ops: [TRANSPOSE_CONV]
    factors: {kernel: [[3, 3], [2, 2], [4, 4], [1, 1], [1, 3]]}
    cross: [[kernel, stride, padding], [stride, padding, batch]]
  hybrid_many_valued:
    why: Zero points between the ends of the codes.
    only: {kernel: [[3, 3], [1, 1]], stride: [[1, 1], [2, 2]], batch: [1, 2], channels_in: [3, 16], channels_out: [7, 16]}
    draw: {exact: false}
    cross: [[form, kernel, stride, padding]]
  hybrid_real_layers:
    why: Layers of MobileNet, of a keyword spotter and of a decoder. The converter quantizes only such large weights.
    factors: {batch: [1, 2]}
    tables:
      layer:
        columns: [image, kernel, stride, channels_in, channels_out]
        rows:
          - [[14, 14], [1, 1], [1, 1], 384, 64]
          - [[7, 7], [1, 1], [1, 1], 160, 960]
          - [[25, 5], [3, 3], [1, 1], 64, 64]
          - [[14, 14], [3, 3], [2, 2], 144, 32]
          - [[49, 10], [10, 4], [2, 2], 1, 64]
    draw: {padding: "'SAME'", activation: "pick(['NONE', 'RELU6'])"}
    strength: 1
    cross: [[form, layer]]
