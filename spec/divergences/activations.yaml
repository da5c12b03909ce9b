- name: float32_multiplier
  ops: [LEAKY_RELU]
  when: >
    quantized and (multipliers_round_apart([step for step in steps if step > 0], rescale, f32(rescale)) or
    multipliers_round_apart([step for step in steps if step < 0], input.scale * abs(alpha) / output.scale,
    f32(f32(input.scale * abs(alpha)) / output.scale)))
  kernels: [tflite-ref]
  instead: [multipliers_in_float32]
  why: >
    TensorFlow works out the multipliers in float32 and LiteRT in float64. For a result all but on a half, TensorFlow's
    coarser one gives the neighbouring code.

- name: float32_multiplier
  ops: [RELU, RELU6, RELU_0_TO_1, RELU_N1_TO_1]
  when: >
    quantized and multipliers_round_apart( [code - input.zero_point for code in set(input.values) if lower <= (code -
    input.zero_point) * input.scale <= upper + output.scale], rescale, f32(rescale))
  kernels: [tflite-ref]
  instead: [multiplier_in_float32]
  why: >
    TensorFlow divides the scales in float32 and LiteRT in float64. For a result all but on a half, TensorFlow's coarser
    multiplier gives the neighbouring code.
