# What the library's integer kernels are for, as far as this adapter reaches them.
format: 1
ops: [
  CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV, FULLY_CONNECTED, BATCH_MATMUL, AVERAGE_POOL_2D, MAX_POOL_2D, SOFTMAX,
  ADD, MUL, MAXIMUM, MINIMUM, PAD, PADV2, TRANSPOSE, UNIDIRECTIONAL_SEQUENCE_LSTM, SVDF,
]
types: [int4, int8, int16]
encodings: [plain, per_tensor, per_channel]
ordinary: true
matches_tflite: true
limits:
  CONV_2D with int4: {types: [int4, int8], grouped: false}
  CONV_2D with int16: {grouped: false}
  TRANSPOSE_CONV: {types: [int8]}
  FULLY_CONNECTED with int4: {types: [int4, int8], encodings: [per_tensor]}
  FULLY_CONNECTED with int16: {encodings: [per_tensor], options: {quantized_bias_type: [FLOAT32, INT64]}}
  BATCH_MATMUL: {max_rank: 4}
  BATCH_MATMUL with int16: {types: [int16]}
  ADD: {encodings: [per_tensor], broadcasts: false}
  MUL: {encodings: [per_tensor], broadcasts: false}
  MAXIMUM: {types: [int8], max_rank: 4}
  MINIMUM: {types: [int8], max_rank: 4}
  PAD*: {types: [int8], max_rank: 4}
  TRANSPOSE: {types: [int8], max_rank: 4}
  UNIDIRECTIONAL_SEQUENCE_LSTM: {given: [input_to_input], omitted: [cell_to_forget, projection, forget_norm]}
