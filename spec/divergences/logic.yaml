- name: scale_of_one_or_more
  ops: [EQUAL, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, NOT_EQUAL]
  when: reads_scales and max(x.scale, y.scale) >= 1
  kernels: [tflite, tflite-ref]
  instead: [compared_in_256ths, compared_in_sse_lanes, compared_in_neon_lanes, one_operand_in_neon_lanes]
  why: TFLite uses each scale as a multiplier that must be below 1. It aborts at 1, and answers wrongly above.

- name: closer_than_a_256th
  ops: [EQUAL, GREATER, GREATER_EQUAL, LESS, LESS_EQUAL, NOT_EQUAL]
  when: reads_scales and max(x.scale, y.scale) < 1 and blurred_by_rounding(x, y, 1 / 256)
  kernels: [tflite, tflite-ref]
  instead: [compared_in_256ths]
  why: TFLite rounds both numbers to multiples of 1/256 before it compares them, whatever their scales.

- name: int16_scales_ignored
  ops: [GREATER, GREATER_EQUAL, LESS, LESS_EQUAL]
  when: T == 'int16' and x.quant != y.quant
  kernels: [tflite, tflite-ref]
  instead: [codes_compared]
  why: TFLite orders 16-bit operands by their codes, whatever their quantization.

- name: plain_int16_not_written
  ops: [NOT_EQUAL]
  when: T == 'int16' and not x.quant
  kernels: [tflite, tflite-ref]
  instead: [output_not_written]
  why: For int16 without quantization, TFLite reports success and never writes the output.
