# What OpenVINO's TFLite front end and CPU plugin take of the ordinary cases: a draft of `opgold target`, without its
# coincidences. The few refusals that are left inside have their reasons in the baseline.
format: 1
ops: [
  GRAPH, ABS, ADD, ADD_N, "ARG_*", AVERAGE_POOL_2D, BATCH_MATMUL, BATCH_TO_SPACE_ND, "BROADCAST_*", CAST, CEIL,
  CONCATENATION, CONV_2D, CONV_3D, COS, CUMSUM, DENSIFY, DEPTHWISE_CONV_2D, DEPTH_TO_SPACE, DEQUANTIZE, DIV, ELU,
  EMBEDDING_LOOKUP, EQUAL, EXP, EXPAND_DIMS, FILL, "FLOOR*", FULLY_CONNECTED, GATHER, GATHER_ND, GELU, "GREATER*",
  HARD_SWISH, L2_NORMALIZATION, LEAKY_RELU, "LESS*", LOG, "LOGICAL_*", LOGISTIC, LOG_SOFTMAX, MATRIX_DIAG, MAXIMUM,
  MAX_POOL_2D, MEAN, MINIMUM, MIRROR_PAD, MUL, NEG, NOT_EQUAL, ONE_HOT, PACK, PAD, PADV2, POW, PRELU, QUANTIZE, RANGE,
  RANK, "REDUCE_A*", REDUCE_MAX, REDUCE_MIN, REDUCE_PROD, RELU, RELU6, RELU_0_TO_1, RESHAPE, "RESIZE_*", "REVERSE_*",
  ROUND, RSQRT, SCATTER_ND, SEGMENT_SUM, "SELECT*", SHAPE, SIGN, SIN, SLICE, SOFTMAX, "SPACE_TO_*", "SPLIT*", SQRT,
  "SQUARE*", SQUEEZE, STRIDED_SLICE, SUB, SUM, TANH, TILE, TOPK_V2, TRANSPOSE, TRANSPOSE_CONV, UNIQUE, UNPACK, WHERE,
  ZEROS_LIKE,
]
types: [bool, float16, float32, float64, int4, int8, int16, int32, int64, uint8, uint16, uint32, uint64]
encodings: [plain, per_tensor, per_channel, sparse]
ordinary: true
limits:
  CONV_2D: {types: [float32, int8, int16, uint8]}
  DENSIFY: {max_rank: 2}
  FULLY_CONNECTED: {encodings: [plain, per_tensor, per_channel]}
  TRANSPOSE: {types: [bool, float16, float32, int8, int16, int32, int64, uint8]}
