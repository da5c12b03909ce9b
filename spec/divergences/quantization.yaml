- name: empty_per_channel
  ops: [DEQUANTIZE, QUANTIZE]
  when: per_channel and input.size == 0
  kernels: [tflite, tflite-ref]
  instead: [crash]
  why: TFLite's per-channel loop handles one element before it looks at the size, and crashes on an empty tensor.

- name: float_overflows_int32
  ops: [QUANTIZE]
  when: input.is_float and input.size > 0 and max(max(steps), -min(steps)) >= 2**31 - 2**16
  kernels: [tflite, tflite-ref]
  instead: [through_int32_on_x86, through_int32_on_arm]
  why: >
    TFLite converts to a 32-bit integer and adds the zero point before it saturates, so an infinity can come out at the
    wrong end.

- name: product_overflows_int32
  ops: [QUANTIZE]
  when: not input.is_float and input.largest / input.scale * 2**max(0, floor(log2(multiplier)) + 1) >= 2**31
  kernels: [tflite, tflite-ref]
  instead: [left_shift_wraps]
  why: >
    TFLite subtracts the zero point and shifts left in 32 bits before it multiplies, so a result that should saturate
    wraps.
