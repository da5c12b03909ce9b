use: [planar_convolution, accumulator_option]

draw:
  group_count: 1 if long or vast else pick([1, 2, 3], weights=[8, 1, 1])
  group_depth: between(600, 700) // (kernel_h * kernel_w) if long else 4 if vast else swept
  channels: group_count * (between(1, 2) if long else 4 if vast else dim(1, 5, empty=False))
  fan_in: kernel_h * kernel_w * group_depth
  scale_axis: 0
inputs:
  input: {shape: [batches, height, width, group_count * group_depth]}
  weights: {shape: [channels, kernel_h, kernel_w, group_depth]}
  bias: {present: true}

rules:
  whole_groups_of_input:
    breaks:
      - {when: "weights.shape[3] > 1", input.shape: "replaced(input.shape, 3, input.shape[3] + 1)"}
      - {when: "groups == 1 and weights.shape[3] > 1", input.shape: "replaced(input.shape, 3, input.shape[3] - 1)"}
  whole_groups_of_output:
    breaks: [{input.shape: "replaced(input.shape, 3, (units + 1) * weights.shape[3])"}]

cover:
  no_bias: null
  grouped: groups > 1 and weights.shape[3] > 1 and units > groups
  grouped_per_channel: groups > 1 and len(weights.scales) > 1
  grouped_like_depthwise: groups > 1 and weights.shape[3] == 1
  odd_number_of_int4_weights: weights.type == 'int4' and depth % 2 == 1 and units > 1
  pointwise_extremes: configuration == '1x1' and T == W == 'int8' and depth > 1 and 127 in input.values and 127 in weights.values
aims:
  pointwise_extremes: {T: int8, W: int8, usual: [1, 1], changed: nothing, pattern: extremes, faint: false, lowest_weight: false}
