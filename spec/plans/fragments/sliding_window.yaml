# A window that slides over the spatial axes of a [batch, ..., channel] tensor.
use: [fused_activation]

attrs:
  padding: {draw: "pick(['VALID', 'SAME'], weights=[2, 3])"}
  stride_w: {draw: "pick([1, 2, 3, 4], weights=[6, 4, 1, 1])"}
  stride_h: {draw: "pick([1, 2, 3, 4], weights=[6, 4, 1, 1])"}

rules:
  input_rank:
    breaks: [{input.shape: "input.shape[1:]"}, {input.shape: "input.shape + input.shape[-1:]"}]
  strides_positive:
    breaks: [{stride_h: 0}, {stride_w: 0}, {stride_w: -1}]

cover:
  same_padding: padded
  odd_padding: any(overhang > 0 and overhang % 2 == 1 for overhang in overhangs)
  padding_on_one_axis: padded and min(overhangs) <= 0
  padding_depends_on_size: any(0 <= overhang < span - 1 for overhang, span in zip(overhangs, spans)) and padded
  same_leaves_input_unread: padding == 'SAME' and min(overhangs) < -1
  valid_leaves_input_unread: padding == 'VALID' and min(overhangs) < -1
  window_larger_than_input: any(span > n for span, n in zip(spans, sizes))
  window_fills_input: padding == 'VALID' and spans == sizes and prod(sizes) > 1
  stride_above_kernel: any(stride > span and count > 1 for stride, span, count in zip(strides, spans, counts))
  windows_overlap: any(1 < stride < span and count > 1 for stride, span, count in zip(strides, spans, counts))
  unequal_strides: stride_h != stride_w and min(counts) > 1
  oblong_kernel: kernel[-2] != kernel[-1] and min(kernel) > 1
  oblong_input: sizes[-2] != sizes[-1] and min(sizes) > 1
  several_batches: input.shape[0] > 1
  activation_clamps_above: >
    fused_activation_function in ('RELU6', 'RELU_N1_TO_1') and output.distinct > 2
    and output.largest >= (6 if fused_activation_function == 'RELU6' else 1) - (output.scale or 0) / 2
spread:
  width_geometry: [padding, "min(kernel[-1], 4)", "min(stride_w, 3)", "overhangs[-1] % 2"]
