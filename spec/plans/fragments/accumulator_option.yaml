# An op with the option quantized_bias_type.
attrs:
  quantized_bias_type: {draw: "'FLOAT32' if T != 'int16' else 'INT32' if B == 'int32' else pick(['FLOAT32', 'INT64'])"}

cover:
  accumulator_of_32_bits: quantized_bias_type == 'INT32' and input.type == 'int16'
  accumulator_of_64_bits: quantized_bias_type == 'INT64' and input.type == 'int16'
aims:
  long_run_in_32_bits: {T: int16, W: int8, B: int32, pattern: distinct, long: true, faint: false, fused_activation_function: NONE}

immune:
  ignores_quantized_bias_type: The bias's own type says as much, and a wider accumulator moves a result by a step at most.
