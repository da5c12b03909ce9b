# A library of integer kernels, called one op at a time, that must behave as TFLite's do.
format: 1
ops: [
  CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV, FULLY_CONNECTED, BATCH_MATMUL, AVERAGE_POOL_2D, MAX_POOL_2D, SOFTMAX,
  ADD, MUL, MAXIMUM, MINIMUM, PAD, TRANSPOSE,
]
types: [int8, int16]
encodings: [plain, per_tensor, per_channel]
max_rank: 4
ordinary: true
resizes: false
matches_tflite: true
