use: [planar_convolution]

draw:
  kernel_h: between(25, 27) if long else between(1, 4) if not usual or changed == 'kernel_h' else usual[0]
  kernel_w: between(25, 27) if long else between(1, 4) if not usual or changed == 'kernel_w' else usual[0]
  # Vector kernels are specialised by channels and multiplier, mostly for multiples of 8.
  planes: 1 if long else 4 if vast else pick([8, 16]) if swept < 4 and chance(0.3) else swept
  channels: planes * depth_multiplier
  fan_in: kernel_h * kernel_w
  per_channel: is_hybrid or W not in ('float32', 'uint8') and chance(0.6)
  scale_axis: 3
attrs:
  depth_multiplier: {draw: "1 if long or vast else pick([1, 2, 3, 4, 8], weights=[10, 4, 2, 1, 1])"}
inputs:
  input: {shape: [batches, height, width, planes]}
  weights: {shape: [1, kernel_h, kernel_w, channels]}
  # The converter always writes a bias here.
  bias: {present: chance(0.97)}

rules:
  weights_start_with_one:
    breaks: [{weights.shape: "replaced(weights.shape, 0, 2)"}]
  whole_multiplier:
    breaks:
      - input.shape: replaced(input.shape, 3, units + 1)
      - {when: units > 2, input.shape: "replaced(input.shape, 3, units - 1)"}

cover:
  multiplier_with_channels: depth_multiplier > 1 and input.shape[3] > 1
  multiplier_per_channel: depth_multiplier > 1 and input.shape[3] > 1 and len(weights.scales) > 1
  one_input_channel: depth_multiplier > 1 and input.shape[3] == 1
  three_by_three_in_eights: configuration in ('3x3', '3x3 stride 2') and depth_multiplier == 1 and units % 8 == 0 and quantized
  three_by_three_with_multiplier: configuration in ('3x3', '3x3 stride 2') and depth_multiplier > 1
  odd_number_of_int4_weights: weights.type == 'int4' and units % 2 == 1 and depth > 1
spread:
  multiplier: [depth_multiplier, input.type]
aims:
  three_by_three_in_eights: {T: int8, W: int8, usual: [3, 1], changed: nothing, planes: 8, depth_multiplier: 1}
  stride_two_in_eights: {T: uint8, usual: [3, 2], changed: nothing, planes: 8, depth_multiplier: 1}
