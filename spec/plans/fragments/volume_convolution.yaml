# What CONV_3D and CONV_3D_TRANSPOSE add to `sliding_window` and `weighted_sum`.
takes:
  vast: Whether this is the one case past 64 KiB.

draw:
  swept: dim(1, 3, empty=False)
  taps: >
    [1, 1, 1] if vast else [stride_d, stride_h, stride_w] if chance(0.15)
    else [between(1, 3), between(1, 3), between(1, 4)]
  reaches: window_spans(taps, [dilation_d_factor, dilation_h_factor, dilation_w_factor])
  snug: chance(0.08)
  extents: >
    [1, 1, swept // 4] if vast else
    [(0 if padding == 'SAME' else n - 1) + (1 if snug else dim(1, 4, empty=False)) for n in reaches]
  planes: 4 if vast else swept
  channels: 4 if vast else dim(1, 3, empty=False)
  fan_in: prod(taps) * planes
attrs:
  stride_d: {draw: "pick([1, 2, 3], weights=[5, 3, 1])"}
  dilation_d_factor: {draw: "pick([1, 2], weights=[6, 1])"}
  dilation_w_factor: {draw: "pick([1, 2, 3], weights=[10, 1, 1])"}
  dilation_h_factor: {draw: "pick([1, 2], weights=[6, 1])"}

rules:
  strides_positive:
    breaks: [{stride_d: 0}, {stride_h: 0}, {stride_w: -1}]
  dilations_positive:
    breaks: [{dilation_d_factor: 0}, {dilation_h_factor: 0}, {dilation_w_factor: -1}]

cover:
  pointwise: kernel == [1, 1, 1]
  depth_padded: overhangs[0] > 1
  depth_stride_differs: counts[0] > 1 and stride_d not in (stride_h, stride_w)
  depth_dilated: spans[0] > kernel[0]
  dilated_and_padded: spans != kernel and padded
  three_unequal_sizes: len(set(sizes)) == 3 and min(sizes) > 1
  three_unequal_kernel_sides: len(set(kernel)) == 3
