use: [pool]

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
