- name: accumulator_wraps
  ops: [MEAN]
  when: input.quant and largest_sum * max(1, 2 * input.scale / output.scale) >= 2**31
  kernels: [tflite, tflite-ref]
  instead: [mean_in_32_bits]
  why: The sum, and its product with the multiplier's power of two, are held in 32 bits. They wrap, and do not saturate.

- name: accumulator_wraps
  ops: [SUM]
  when: input.quant and largest_sum * max(1, 2 * input.scale / output.scale) >= 2**31
  kernels: [tflite, tflite-ref]
  instead: {tflite: [float_sum_cast_on_x86, float_sum_cast_on_arm], tflite-ref: [sum_in_32_bits]}
  why: The sum, and its product with the multiplier's power of two, are held in 32 bits. They wrap, and do not saturate.

- name: finite_starting_value
  ops: [REDUCE_MAX]
  when: only_infinities and len(axes) < input.rank
  kernels: [tflite-ref]
  instead: [starts_at_the_least_finite]
  why: The reference kernel starts from the least finite float, and returns that for a group of infinities.

- name: finite_starting_value
  ops: [REDUCE_MIN]
  when: only_infinities and len(axes) < input.rank
  kernels: [tflite-ref]
  instead: [starts_at_the_greatest_finite]
  why: The reference kernel starts from the greatest finite float, and returns that for a group of infinities.

- name: single_factor_is_copied
  ops: [REDUCE_PROD]
  when: input.quant and depth == 1 and (input.scale != output.scale or input.zero_point != output.zero_point)
  kernels: [tflite]
  instead: [codes_copied]
  why: With nothing to multiply, the optimized kernel copies the codes and does not requantize them.

- name: quantized_product_of_nothing
  ops: [REDUCE_PROD]
  when: input.quant and reduces_nothing
  kernels: [tflite, tflite-ref]
  instead: [nothing_written]
  why: The product is 1, but the output is never written.

- name: running_product_wraps
  ops: [REDUCE_PROD]
  when: input.quant and running_product_peak(parts, input.zero_point, root) > 0.999 * 2**31
  kernels: [tflite, tflite-ref]
  instead: [multiplied_in_32_bits]
  why: The running product is held in 32 bits. It wraps, and does not saturate.

- name: signed_codes_read_as_bytes
  ops: [SUM]
  when: >
    input.quant and input.size > 0 and (T == 'int16' or T == 'int8' and (min(input.values + output.values) < 0 or 127 in
    output.values))
  kernels: [tflite-ref]
  instead: [summed_as_bytes]
  why: TensorFlow's reference kernel reads and writes every quantized type as uint8. LiteRT's does not.

- name: quantized_sum_of_nothing
  ops: [SUM]
  when: input.quant and reduces_nothing
  kernels: [tflite, tflite-ref]
  instead: {tflite: [nothing_written], tflite-ref: [code_zero]}
  why: The sum is the zero point. The reference kernel writes code 0, and the optimized kernel writes nothing.
