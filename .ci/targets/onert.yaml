# What onert takes of the ordinary cases: a draft of `opgold target`, without its coincidences. The refusals that are
# left inside have their reasons in the baseline.
format: 1
ops: [
  GRAPH, ABS, ADD, ADD_N, "ARG_*", AVERAGE_POOL_2D, BATCH_MATMUL, BATCH_TO_SPACE_ND, BROADCAST_TO, CAST,
  CONCATENATION, CONV_2D, COS, DEPTHWISE_CONV_2D, DEPTH_TO_SPACE, DEQUANTIZE, DIV, ELU, EQUAL, EXP, EXPAND_DIMS, FILL,
  "FLOOR*", FULLY_CONNECTED, GATHER, GELU, "GREATER*", L2_NORMALIZATION, LEAKY_RELU, "LESS*", LOG, "LOGICAL_*",
  LOGISTIC, LOG_SOFTMAX, MAXIMUM, MAX_POOL_2D, MEAN, MINIMUM, MUL, NEG, NOT_EQUAL, ONE_HOT, PACK, PAD, PADV2, POW,
  QUANTIZE, RANGE, RANK, "REDUCE_A*", REDUCE_MAX, REDUCE_PROD, RELU, RELU6, RESHAPE, RESIZE_BILINEAR, REVERSE_V2,
  ROUND, RSQRT, "SELECT*", SHAPE, SIN, SLICE, SOFTMAX, "SPACE_TO_*", "SPLIT*", SQRT, "SQUARE*", SQUEEZE,
  STRIDED_SLICE, SUB, SUM, TANH, TILE, TRANSPOSE, UNIDIRECTIONAL_SEQUENCE_LSTM, UNPACK, ZEROS_LIKE,
]
types: [bool, float32, int8, int32, int64, uint8]
encodings: [plain, per_tensor, per_channel]
ordinary: true
limits:
  # It takes these two, and docs/runtimes.md lists them as faults. One damages the heap for the cases that follow, and
  # the other would cost two timeouts.
  "*CONV_2D": {hybrid: false}
  DEPTHWISE_CONV_2D: {max_shape: {output: [2048]}}
  ABS: {types: [float32]}
  BATCH_MATMUL: {types: [float32], max_rank: 4}
  BATCH_TO_SPACE_ND: {types: [float32]}
  BROADCAST_TO: {types: [float32, int32]}
  CAST: {types: [bool, float32, int32, int64, uint8]}
  CONCATENATION: {types: [float32, int8, int32, int64, uint8]}
  DIV: {types: [float32]}
  "*EQUAL": {types: [bool, float32, int32, int64, uint8]}
  EXP: {types: [float32]}
  FILL: {types: [float32, int32]}
  FLOOR_DIV: {types: [float32, int32]}
  FLOOR_MOD: {types: [float32, int64]}
  GATHER: {types: [float32, int32, uint8]}
  GELU: {types: [float32]}
  GREATER: {types: [bool, float32, int32, int64, uint8]}
  L2_NORMALIZATION: {types: [float32, uint8]}
  LEAKY_RELU: {types: [float32]}
  LESS: {types: [bool, float32, int32, int64, uint8]}
  LOG: {types: [float32]}
  LOGISTIC: {types: [float32, uint8]}
  LOG_SOFTMAX: {types: [float32, uint8]}
  MAXIMUM: {types: [float32, uint8]}
  MAX_POOL_2D: {types: [float32, uint8]}
  MEAN: {types: [float32, uint8], max_rank: 4}
  MINIMUM: {types: [float32, int32, uint8]}
  ONE_HOT: {types: [float32]}
  PACK: {types: [float32, int32]}
  "PAD*": {types: [float32, int8, uint8], max_rank: 4}
  POW: {types: [float32]}
  RANGE: {types: [float32, int32]}
  REDUCE_MAX: {types: [float32, int32], max_rank: 4}
  REDUCE_PROD: {types: [float32], max_rank: 4}
  "RELU*": {types: [float32]}
  REVERSE_V2: {types: [float32]}
  "SELECT*": {types: [float32]}
  SLICE: {types: [float32, uint8]}
  "SPACE_TO_*": {types: [float32, uint8]}
  SPLIT: {types: [float32, int32, uint8]}
  SPLIT_V: {types: [float32, int64]}
  "*SQRT": {types: [float32]}
  SQUARED_DIFFERENCE: {types: [float32], max_rank: 4}
  STRIDED_SLICE: {types: [float32, int32]}
  SUM: {types: [float32, int32, uint8], max_rank: 4}
  TANH: {types: [float32, uint8]}
  TILE: {types: [float32]}
  TRANSPOSE: {types: [float32, int32, uint8]}
  UNIDIRECTIONAL_SEQUENCE_LSTM: {types: [float32]}
  UNPACK: {types: [float32, int32]}
  ZEROS_LIKE: {types: [float32, int32]}
