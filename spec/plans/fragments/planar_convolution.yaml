# CONV_2D and DEPTHWISE_CONV_2D. Half the draws are a configuration that has a fast path, most with one change to it.
use: [sliding_window, convolution, quantized_weighted_sum]

draw:
  usual: >
    [1, 1] if vast else None if long else pick([None, [1, 1], [3, 1], [3, 2], [5, 1]], weights=[10, 3, 3, 3, 1])
  changed: >
    'nothing' if vast else
    pick(['nothing', 'kernel_h', 'kernel_w', 'stride_h', 'stride_w', 'dilation_h', 'dilation_w'], weights=[3, 1, 1, 1, 1, 1, 1])
  kernel_h: between(1, 4) if not usual or changed == 'kernel_h' else usual[0]
  kernel_w: between(1, 4) if not usual or changed == 'kernel_w' else usual[0]
  snug: long or chance(0.08)
  height: (0 if padding == 'SAME' else (kernel_h - 1) * dilation_h_factor) + (1 if snug or vast else dim(1, 5, empty=False))
  width: (0 if padding == 'SAME' else (kernel_w - 1) * dilation_w_factor) + (swept // 4 if vast else 1 if snug else dim(1, 6, empty=False))
attrs:
  padding: {draw: "'VALID' if long else pick(['VALID', 'SAME'], weights=[2, 3])"}
  stride_h: {draw: "pick([1, 2, 3, 4], weights=[4, 4, 2, 1]) if not usual or changed == 'stride_h' else usual[1]"}
  stride_w: {draw: "pick([1, 2, 3, 4], weights=[4, 4, 2, 1]) if not usual or changed == 'stride_w' else usual[1]"}
  dilation_w_factor:
    draw: 1 if long else pick([1, 2, 3], weights=[4, 1, 1]) if not usual else between(2, 3) if changed == 'dilation_w' else 1
  dilation_h_factor:
    draw: 1 if long else pick([1, 2, 3], weights=[4, 1, 1]) if not usual else between(2, 3) if changed == 'dilation_h' else 1

rules:
  dilations_positive:
    breaks: [{dilation_h_factor: 0}, {dilation_w_factor: 0}, {dilation_w_factor: -1}]

let:
  configuration: fast_path(kernel, strides, dilations)
cover:
  pointwise: configuration == '1x1'
  strided_pointwise: kernel == [1, 1] and max(strides) > 1 and prod(counts) > 1
  three_by_three: configuration == '3x3' and padded
  three_by_three_stride_two: configuration == '3x3 stride 2' and padded
  dilated: spans != kernel
  dilated_and_padded: spans != kernel and padded
  dilated_and_strided: any(span > taps and stride > 1 and count > 1 for span, taps, stride, count in zip(spans, kernel, strides, counts))
  unequal_dilations: dilation_h_factor != dilation_w_factor and min(kernel) > 1
  window_all_padding: any(span > taps and span // 2 >= n and taps == 2 for span, taps, n in zip(spans, kernel, sizes))
  hybrid_padded: hybrid and padded and quantizes_exactly(input, shared_scale) and output.distinct > 4
  padded_with_zero_point: padded and input.zero_point != 0
spread:
  configuration: [configuration, quantized]
