# For int16 input, quantized_bias_type names the type of both bias and accumulator. Unset (FLOAT32), it means INT64.
attrs:
  quantized_bias_type:
    enum: TensorType
    default: FLOAT32
    draw: "'FLOAT32' if T != 'int16' else 'INT32' if B == 'int32' else pick(['FLOAT32', 'INT64'])"
let:
  wide: input.type == 'int16' and quantized_bias_type != 'INT32'
undefined:
  bias_type_unannounced:
    when: >
      input.type == 'int16' and bias is not None
      and upper(bias.type) != ('INT64' if quantized_bias_type == 'FLOAT32' else quantized_bias_type)
    why: TFLite goes by the option, not by the tensor. It refuses a mismatch, or reads an int32 bias as int64.
aims:
  long_run_in_32_bits: {T: int16, W: int8, B: int32, pattern: distinct, long: true, faint: false, fused_activation_function: NONE}
immune:
  ignores_quantized_bias_type: The bias's own type says as much, and a wider accumulator moves a result by a step at most.
cover:
  accumulator_of_32_bits: quantized_bias_type == 'INT32' and input.type == 'int16'
  accumulator_of_64_bits: quantized_bias_type == 'INT64' and input.type == 'int16'
