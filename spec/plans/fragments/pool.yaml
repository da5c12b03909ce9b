# A 2-D pool.
use: [sliding_window]
work: input.shape[0] * prod(counts) * (area * input.shape[3] + prod(kernel))

draw:
  whole_image: large_window or chance(0.1)
  large_window: false
  # 2×2 and 3×3 windows with a stride of 2 have fast paths.
  usual: None if large_window else pick([None, 2, 3], weights=[8, 1, 1])
  height: (0 if padding == 'SAME' else filter_height - 1) + (1 if whole_image else dim(1, 6, empty=False))
  width: (0 if padding == 'SAME' else filter_width - 1) + (1 if whole_image else dim(1, 7, empty=False))
  channels: between(1, 2) if large_window else dim(1, 5, empty=False)
attrs:
  filter_width: {draw: "between(17, 24) if large_window else usual or pick([2, 1, 3, 4, 5, 7], weights=[5, 2, 5, 2, 1, 1])"}
  filter_height: {draw: "between(17, 24) if large_window else usual or pick([2, 1, 3, 4, 5, 7], weights=[5, 2, 5, 2, 1, 1])"}
  stride_w: {draw: "2 if usual else pick([1, 2, 3, 4], weights=[6, 3, 2, 1])"}
  stride_h: {draw: "2 if usual else pick([1, 2, 3, 4], weights=[6, 3, 2, 1])"}
inputs:
  input:
    shape: ["dim(1, 2) if chance(0.5) else 1", height, width, channels]
    quant: quantization(low=2.0**(2 - self.bits), high=2.0**(6 - self.bits))
    # Sums of these squares stay finite.
    value: data(low=-1e18, high=1e18) if self.is_float and pattern in ('wide', 'extremes') else data()

cover:
  two_by_two_stride_two: kernel == strides == [2, 2]
  three_by_three_stride_two: kernel == [3, 3] and strides == [2, 2] and padded
  one_by_one: kernel == [1, 1]
  one_output_from_part_of_the_input: counts == [1, 1] and min(overhangs) < 0
  window_past_256: area > 256
aims:
  large_window: {large_window: true, padding: VALID}
