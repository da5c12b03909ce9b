- name: infinity_clamped
  ops: [ADD, DIV, MUL, SUB]
  when: output.has_inf
  kernels: [tflite, tflite-ref]
  instead: [clamped_to_finite]
  why: >
    TFLite clamps to the type's finite range even without an activation, so an infinite result becomes the largest
    float.

- name: shifts_do_not_broadcast
  ops: [ADD]
  when: shifts_only and not x.size == y.size == output.size
  kernels: [tflite, tflite-ref]
  instead: [crash]
  why: The 16-bit loop for power-of-two scales cannot broadcast, and aborts the process.

- name: result_wraps_at_16_bits
  ops: [ADD]
  when: T in ('int8', 'uint8') and max(-span[0], span[1]) / output.scale > 32767 - 256
  kernels: [tflite]
  instead: [sum_wraps_at_16_bits]
  why: The vector loop narrows the rescaled sum to 16 bits before it saturates, so a far larger one wraps.

- name: infinity_clamped
  ops: [ADD_N]
  when: any(term.has_inf for term in terms)
  kernels: [tflite, tflite-ref]
  instead: [partial_sums_clamped]
  why: TFLite clamps each partial sum to the finite range, so an infinity becomes the largest float.

- name: multiplier_in_float32
  ops: [DIV]
  when: multiplier_precision_shows('quotient', x, y, output)
  kernels: [tflite-ref]
  instead: [quotient_by_float32_multiplier]
  why: >
    TensorFlow works the multiplier out in float32, and LiteRT in float64. A result next to a rounding threshold comes
    out one step apart.

- name: small_quotient_shifted_too_far
  ops: [DIV]
  when: x.quant is not None and smallest_quotient(x, y) < output.scale / 2
  kernels: [tflite, tflite-ref]
  instead: [shift_count_wraps, shift_count_wraps_in_float32]
  why: >
    A quotient below half a step can need a right shift of 32 bits or more, which the processor takes modulo 32. Where 0
    is right, the result is one step or saturates.

- name: least_integer_by_minus_one
  ops: [FLOOR_MOD]
  when: T in ('int32', 'int64') and has_pair(x, y, x.low, -1)
  kernels: [tflite, tflite-ref]
  instead: [crash]
  why: The remainder is 0, but the division behind it overflows, which kills the process on x86.

- name: multiplier_in_float32
  ops: [MUL]
  when: T == U and multiplier_precision_shows('product', x, y, output)
  kernels: [tflite-ref]
  instead: [product_by_float32_multiplier]
  why: >
    TensorFlow works the multiplier out in float32, and LiteRT in float64. A result next to a rounding threshold comes
    out one step apart.

- name: result_wraps_at_16_bits
  ops: [MUL]
  when: T in ('int8', 'uint8') and peak_steps > 32767 - 256
  kernels: [tflite]
  instead: [zero_point_wraps_at_16_bits, product_wraps_at_16_bits]
  why: The vector loop adds the zero point in 16 bits, so a product far past saturation wraps.

- name: left_shift_overflows
  ops: [MUL]
  when: x.quant is not None and factor >= 1 and peak_steps / factor * 2 ** floor(log2(factor) + 1) >= 2**31 - 256
  kernels: [tflite, tflite-ref]
  instead: [left_shift_wraps]
  why: With a multiplier of 1 or more the product is shifted left in 32 bits, and wraps instead of saturating.

- name: infinity_clamped
  ops: [POW]
  when: multiplied and y.item > 1.5 and output.has_inf
  kernels: [tflite, tflite-ref]
  instead: [whole_power_clamped]
  why: Repeated multiplication clamps to the finite range, so an infinite power becomes the largest float.

- name: exponent_taken_for_whole
  ops: [POW]
  when: multiplied and y.item % 1 != 0
  kernels: [tflite, tflite-ref]
  instead: [whole_power_clamped]
  why: A single exponent within 1e-5 of a whole number is rounded to it, which gives a negative base a power.

- name: multiplier_in_float32
  ops: [PRELU]
  when: multiplier_precision_shows('prelu', x, alpha, output)
  kernels: [tflite-ref]
  instead: [multipliers_in_float32]
  why: >
    TensorFlow works the multiplier out in float32, and LiteRT in float64. A result next to a rounding threshold comes
    out one step apart.
