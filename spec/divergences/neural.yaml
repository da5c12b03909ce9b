- name: infinity_clamped
  ops: [AVERAGE_POOL_2D, CONV_2D, CONV_3D, CONV_3D_TRANSPOSE, DEPTHWISE_CONV_2D, FULLY_CONNECTED, L2_POOL_2D,
    MAX_POOL_2D, TRANSPOSE_CONV]
  when: output.has_inf
  kernels: [tflite, tflite-ref]
  instead: [clamped_to_finite]
  why: TFLite clamps to the greatest finite float even without an activation, so an infinite result becomes ±FLT_MAX.
  examples:
    CONV_3D:
      inputs: {input: [inf, -inf, 3], weights: [2], bias: [1]}
      shapes: {input: [1, 3, 1, 1, 1], weights: [1, 1, 1, 1, 1], output: [1, 3, 1, 1, 1]}
      outputs: [[inf, -inf, 7]]
    CONV_3D_TRANSPOSE:
      inputs: {output_shape: [1, 3, 1, 1, 1], weights: [-2, 10], input: [inf, 3], bias: [1]}
      shapes: {weights: [2, 1, 1, 1, 1], input: [1, 2, 1, 1, 1], output: [1, 3, 1, 1, 1]}
      outputs: [[-inf, inf, 31]]
    DEPTHWISE_CONV_2D:
      attrs: {depth_multiplier: 1}
      inputs: {input: [[[[inf, inf, 3]]]], weights: [[[[2, -2, 2]]]], bias: [1, 1, 1]}
      outputs: [[[[[inf, -inf, 7]]]]]
    TRANSPOSE_CONV:
      inputs: {output_shape: [1, 1, 3, 1], weights: [[[[-2], [10]]]], input: [[[[inf], [3]]]], bias: [1]}
      outputs: [[[[[-inf], [inf], [31]]]]]

- name: accumulator_wraps
  ops: [CONV_2D, FULLY_CONNECTED, TRANSPOSE_CONV]
  when: not wide and can_pass_32_bits
  kernels: [tflite, tflite-ref]
  instead: [summed_in_32_bits]
  why: A sum that passes 2³¹ wraps in TFLite's 32-bit accumulator, and comes out with the wrong sign.
  examples:
    CONV_2D:
      why: 600 × 32767 × 127 is 2,496,845,400, which is 19,049.4 steps of 2¹⁷.
      types: {T: int16, W: int8, B: int32}
      attrs: {quantized_bias_type: INT32}
      inputs: {input: 32767, weights: 127, bias: [0]}
      shapes: {input: [1, 1, 1, 600], weights: [1, 1, 1, 600]}
      quant: {input: quant(1), weights: quant(1), bias: quant(1), output: quant(2**17)}
      outputs: [[[[[19049]]]]]
    TRANSPOSE_CONV:
      why: 600 × 32767 × 127 is 2,496,845,400, which is 19,049.4 steps of 2¹⁷.
      types: {T: int16, W: int8, B: int32}
      attrs: {quantized_bias_type: INT32}
      inputs: {output_shape: [1, 1, 1, 1], input: 32767, weights: 127, bias: [0]}
      shapes: {input: [1, 1, 1, 600], weights: [1, 1, 1, 600]}
      quant: {input: quant(1), weights: quant(1), bias: quant(1), output: quant(2**17)}
      outputs: [[[[[19049]]]]]

- name: nan_clamped
  ops: [CONV_3D]
  when: output.has_nan
  kernels: [tflite]
  instead: [nan_becomes_the_upper_bound]
  why: The optimized kernel's clamp turns a NaN into FLT_MAX, even without an activation.

- name: nan_clamped
  ops: [DEPTHWISE_CONV_2D]
  when: output.has_nan
  kernels: [tflite]
  instead: [nan_becomes_the_upper_bound]
  why: The optimized kernel's vector clamp turns a NaN into FLT_MAX, even without an activation.

- name: crashes_without_bias
  ops: [DEPTHWISE_CONV_2D]
  when: bias is None and input.type != 'int16' and weights.type != 'int4'
  kernels: [tflite]
  instead: [crash]
  why: The op may leave out its bias, but the optimized kernels read one all the same, and crash.

- name: int4_without_bias
  ops: [DEPTHWISE_CONV_2D]
  when: bias is None and input.type != 'int16' and weights.type == 'int4'
  kernels: [tflite, tflite-ref]
  instead: {tflite: [crash], tflite-ref: [refusal]}
  why: The optimized kernels crash without a bias, and TensorFlow's reference kernels lack the op's version for int4.
  examples:
    DEPTHWISE_CONV_2D:
      why: The inputs are 2 and -3 above their zero point, and a step of the output is one unit of the sum.
      types: {T: int8, W: int4}
      attrs: {depth_multiplier: 1}
      inputs: {input: [[[[12], [7]]]], weights: [[[[7], [-5]]]]}
      quant: {input: "quant(0.5, 10)", weights: quant(0.5), output: "quant(0.25, -4)"}
      outputs: [[[[[25]]]]]

- name: accumulator_wraps_without_bias
  ops: [FULLY_CONNECTED]
  when: wide and weights.bits <= 8 and bias is None and quantized_bias_type == 'FLOAT32' and can_pass_32_bits
  kernels: [tflite]
  instead: [summed_in_32_bits]
  why: With neither a bias nor quantized_bias_type, the optimized int16 kernel sums in 32 bits, and wraps.

- name: int64_bias_read_as_int32
  ops: [FULLY_CONNECTED]
  when: weights.type == 'int16' and quantized_bias_type == 'FLOAT32' and bias is not None and bias.type == 'int64'
  kernels: [tflite, tflite-ref]
  instead: [bias_read_by_halves]
  why: With int16 weights, TFLite takes an unset quantized_bias_type for INT32, and misreads an int64 bias.
  examples:
    FULLY_CONNECTED:
      why: The sums are 3 × 1000 + 40 and 3 × -200 + 80, in steps of 4.
      types: {T: int16, W: int16, B: int64}
      inputs: {input: [[3]], weights: [[1000], [-200]], bias: [40, 80]}
      quant: {input: quant(1), weights: quant(1), bias: quant(1), output: quant(4)}
      outputs: [[[760, -130]]]

- name: window_end_excluded
  ops: [LOCAL_RESPONSE_NORMALIZATION]
  when: radius < channels and alpha != 0 and beta != 0 and any(any(row[radius:]) for row in input.rows)
  kernels: [tflite-ref]
  instead: [window_end_excluded]
  why: The reference kernel's window leaves out channel c + radius.

- name: empty_rows
  ops: [LOG_SOFTMAX, SOFTMAX]
  when: T == 'float32' and depth == 0
  kernels: [tflite]
  instead: [crash]
  why: The optimized kernel reads the first element of an empty row in its search for the maximum, and crashes.

- name: cut_off_too_early
  ops: [LOG_SOFTMAX]
  when: quantized and log_softmax_between(input, (cut_off + 0.5) * input.scale, -254.51 / 16)
  kernels: [tflite-ref]
  instead: [least_code_past_the_cut_off]
  why: >
    The reference kernel gives the least code to whatever lies past a cut-off below the row's maximum. For a scale at or
    just above a power of two that cut-off is 15.5, though the output reaches −15.94.

- name: sum_of_4096
  ops: [LOG_SOFTMAX]
  when: quantized and depth >= 4096 and max(softmax_sums(input, 1)) > 4095.9
  kernels: [tflite-ref]
  instead: [log_of_a_wrapped_sum]
  why: The reference kernel keeps the row's sum in Q12.19, which overflows.

- name: reads_past_the_edge
  ops: [RESIZE_BILINEAR]
  when: >
    in_1024ths and any(rounded * last - (0.5 if half_pixel_centers else 0) >= old for (exact, rounded), last, old in
    zip(steps, last_indices, olds))
  kernels: [tflite, tflite-ref]
  instead: [lower_neighbour_not_clamped]
  why: >
    The int8 and int16 kernels round the step to 1024ths. In a large enlargement, that carries the last positions past
    the image, and the lower neighbour is not clamped to it.

- name: sum_of_512
  ops: [SOFTMAX]
  when: quantized and U != 'int16' and depth >= 512 and max(sums) > 511.99
  kernels: [tflite-ref]
  instead: [sum_wraps_or_aborts]
  why: The reference kernel aborts the process when a row's sum reaches 512, as its last shift then passes 31 bits.

- name: sum_of_8192
  ops: [SOFTMAX]
  when: T != 'int16' and U == 'int16' and depth >= 8192 and max(sums) > 8191.9
  kernels: [tflite-ref]
  instead: [sum_wraps_or_aborts]
  why: The reference kernel keeps the row's sum in 32 bits with 19 after the point, so it wraps. At 0 it aborts.

- name: float32_multiplier
  ops: [SOFTMAX]
  when: >
    T == 'int16' and multipliers_round_apart(code_gaps(input), input.scale * beta * 6553.5, f32(input.scale * beta) *
    6553.5)
  kernels: [tflite-ref]
  instead: [beta_times_scale_in_float32]
  why: >
    TensorFlow multiplies beta by the scale in float32 and LiteRT in float64. For a gap all but halfway between two
    places in the table, TensorFlow's coarser product reads the neighbouring one.

- name: least_int4_code_misread
  ops: [FULLY_CONNECTED]
  when: >
    hybrid and W == 'int4' and weights.quant and weights.constant and units >= 4 and depth >= 32 and depth % 2 == 0
    and -8 in weights.values
  kernels: [tflite]
  instead: [units_with_minus_8_arbitrary]
  why: TensorFlow's optimized 4-bit kernel is right only for codes from -7 to 7. LiteRT's takes -8 too.

- name: block_scales_ignored
  ops: [FULLY_CONNECTED]
  when: weights.encoding == 'blockwise'
  kernels: [tflite-ref]
  instead: [weights_scaled_by_zero, refusal]
  why: Only the optimized 4-bit kernel reads scales by the block. Elsewhere TensorFlow multiplies by 0, and LiteRT refuses.

- name: block_scales_ignored_in_small_layers
  ops: [FULLY_CONNECTED]
  when: weights.encoding == 'blockwise' and (units < 4 or depth < 32 or depth % 2 == 1)
  kernels: [tflite]
  instead: [weights_scaled_by_zero, refusal]
  why: The optimized 4-bit kernel needs 4 units and an even depth of 32 or more, and no other reads scales by the block.
  examples:
    FULLY_CONNECTED:
      types: {T: float32, W: int4}
      inputs: {input: "[[3] * 64]", weights: "[[1] * 32 + [-8] * 32]", bias: [1]}
      storage: {weights: "blockwise(32, [1, 0.5])"}
      outputs: [[[-287]]]

- name: blockwise_not_clamped
  ops: [FULLY_CONNECTED]
  when: weights.encoding == 'blockwise' and fused_activation_function != 'NONE' and units >= 4 and depth >= 32
  kernels: [tflite]
  instead: [ignores_fused_activation_function]
  why: The kernel for scales by the block never applies the fused activation.
  examples:
    FULLY_CONNECTED:
      types: {T: float32, W: int4}
      attrs: {fused_activation_function: RELU}
      inputs: {input: "[[3] * 32]", weights: "[[code] * 32 for code in [1, -2, 3, -8]]", bias: [0, 0, 0, 1]}
      storage: {weights: "blockwise(32, [1, 0.5, 2, 0.25])"}
      outputs: [[[96, 0, 576, 0]]]

- name: sparse_rounds_twice
  ops: [FULLY_CONNECTED]
  when: weights.encoding == 'sparse' and quantized
  kernels: [tflite-ref]
  instead: [requantized_in_fixed_point]
  why: Sparse int8 weights have only an optimized kernel, which may be a step from the reference kernel for dense ones.

- name: scales_of_another_batch
  ops: [BATCH_MATMUL]
  when: >
    hybrid and (sum([n > 1 for n in x.shape[:-2]]) > 1
    or asymmetric_quantize_inputs and (sum([n > 1 for n in y.shape[:-2]]) > 1 or y.rank == 5 and y.shape[0] > 1))
  kernels: [tflite, tflite-ref]
  instead: [batch_axes_share_a_stride]
  why: >
    The hybrid kernel steps through x's scales and y's sums by one matrix on every batch axis, so with two such axes it
    takes another batch's. It also sums only the first slice of a y of rank 5.
  examples:
    BATCH_MATMUL:
      types: {T: float32, Y: int8}
      inputs: {x: [[[[1]], [[2]]], [[[4]], [[8]]]], y: [[3]]}
      quant: {y: quant(0.5)}
      outputs: [[[[[1.5]], [[3]]], [[[6]], [[12]]]]]
