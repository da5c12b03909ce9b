op: AVERAGE_POOL_2D
summary: Averages each window of an image, channel by channel, over the elements that lie inside the image.
use: [pool]
types: [{T: [float32, int8, uint8, int16]}]

undefined:
  sum_can_overflow:
    when: input.is_float and input.largest * area * (1 + area * 2.0**-23) > input.high
    why: Whether a float sum overflows on its way depends on the order of its terms, and on when it is divided.
  sum_past_the_accumulator:
    when: not input.is_float and area * max(-input.low, input.high) >= 2**31
    why: The sum of so large a window may not fit the 32 bits that TFLite accumulates in.

cover:
  exact_halves: not input.is_float and area == 2 and output.distinct > 4
  negative_codes: T in ('int8', 'int16') and area > 1 and output.size > 0 and min(output.values) < 0
  padded_with_zero_point: padded and input.zero_point != 0
  quantized_activation: not input.is_float and fused_activation_function != 'NONE' and output.distinct > 2
aims:
  exact_halves: {T: int8, filter_height: 1, filter_width: 2, pattern: distinct}
  # The bias check needs many outputs, with many different fractions.
  unbiased_int8: {T: int8, padding: VALID, filter_height: 5, filter_width: 7, stride_h: 1, stride_w: 1, height: 18, width: 20, channels: 2, pattern: distinct, fused_activation_function: NONE}
  long_run_of_int8: {T: int8, large_window: true, padding: VALID, pattern: runs}
  long_run_of_uint8: {T: uint8, large_window: true, padding: VALID, pattern: runs}

tolerance:
  why: >
    A float sum rounds once per term, in any order; dividing it, or multiplying by a rounded reciprocal, adds two more.
    Integer kernels differ in where a half goes.
  float: {terms: area + 2}
  quantized: {steps: 1, bias: 0.25}

examples:
  padding_is_not_counted:
    attrs: {padding: SAME, filter_width: 3}
    inputs: {input: [[[[1], [2], [6]]]]}
    outputs: [[[[[1.5], [3], [4]]]]]
  halves_go_away_from_code_zero:
    types: {T: int8}
    attrs: {filter_width: 2, stride_w: 2}
    inputs: {input: [[[[2], [3], [-2], [-3]]]]}
    quant: {input: "quant(0.5, 10)", output: "quant(0.5, 10)"}
    outputs: [[[[[3], [-3]]]]]
  nan_in_a_window:
    xnnpack: A window with a NaN gives -inf.
    attrs: {filter_width: 2, filter_height: 2, stride_w: 2}
    inputs: {input: [[[[1], [nan], [3], [4]], [[5], [6], [7], [8]]]]}
    outputs: [[[[[nan], [5.5]]]]]
  infinite_result:
    attrs: {filter_width: 2}
    inputs: {input: [[[[inf], [1], [-inf]]]]}
    outputs: [[[[[inf], [-inf]]]]]
