# An accelerator for int8 vision and audio networks, which compiles a model for fixed shapes.
format: 1
ops: [
  GRAPH, CONV_2D, DEPTHWISE_CONV_2D, TRANSPOSE_CONV, FULLY_CONNECTED, AVERAGE_POOL_2D, MAX_POOL_2D, MEAN, SOFTMAX,
  ADD, SUB, MUL, MAXIMUM, MINIMUM, RELU, RELU6, LEAKY_RELU, PRELU, HARD_SWISH, LOGISTIC, TANH, QUANTIZE,
  RESHAPE, SQUEEZE, EXPAND_DIMS, TRANSPOSE, CONCATENATION, SPLIT, SPLIT_V, SLICE, PAD, "RESIZE_*",
]
types: [int8]
encodings: [plain, per_tensor, per_channel]
max_rank: 4
ordinary: true
resizes: false
