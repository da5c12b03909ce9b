- name: ratio_in_float32
  ops: [ABS]
  when: >
    coded and multiplier < 2**14 and float32_ratio_shows(multiplier, [abs(code - input.zero_point) for code in
    set(input.values)])
  kernels: [tflite-ref]
  instead: [multiplier_in_float32]
  why: >
    TensorFlow's build divides the scales in float32 and LiteRT's in float64, as the reference does. Next to a half, the
    first may be a step off.

- name: first_table_segment
  ops: [LOG]
  when: T == 'int16' and coded and input.size > 0 and min(input.values) < 128
  kernels: [tflite, tflite-ref]
  instead: [interpolates_from_the_pole]
  why: TFLite draws a straight line from code 0, where the curve has its pole, to code 128, and is far off on it.

- name: negates_the_codes
  ops: [NEG]
  when: coded and (multiplier != 1 or output.zero_point != -input.zero_point or input.low in input.values)
  kernels: [tflite, tflite-ref]
  instead: [codes_negated_with_wrapping]
  why: TFLite negates the stored codes. It reads neither scales nor zero points, and the least code stays as it is.

- name: int16_first_segment
  ops: [RSQRT]
  when: T == 'int16' and input.size > 0 and 0 <= min(input.values) < 128
  kernels: [tflite, tflite-ref]
  instead: [interpolated_from_the_pole]
  why: >
    TFLite interpolates the codes below 128 on a straight line that starts at the pole. With the scales 1/4096 and
    1/512, the code 64 gives 14377 for 4096.
