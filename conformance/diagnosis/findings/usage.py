"""How much real models use each op and type. docs/ci.md names the models, and a test counts them again."""

_OPS_BY_COUNT = {
    11: "RESHAPE",
    8: "CONV_2D FULLY_CONNECTED",
    7: "DEPTHWISE_CONV_2D SOFTMAX",
    5: "ADD",
    3: "AVERAGE_POOL_2D CONCATENATION LOGISTIC PAD",
    2: "DEQUANTIZE MUL QUANTIZE STRIDED_SLICE TRANSPOSE UNIDIRECTIONAL_SEQUENCE_LSTM",
    1: "ASSIGN_VARIABLE BATCH_MATMUL CALL_ONCE DENSIFY DEPTH_TO_SPACE DIV EQUAL EXPAND_DIMS LOG MAX_POOL_2D MEAN"
    " MIRROR_PAD NEG PACK READ_VARIABLE REDUCE_MAX REDUCE_MIN RELU RESIZE_BILINEAR SELECT_V2 SHAPE SLICE SPLIT_V SQRT"
    " SQUARE STABLEHLO_COMPOSITE SUB SUM VAR_HANDLE",
}

MODELS = 13
MODELS_WITH_OP = {op: count for count, ops in _OPS_BY_COUNT.items() for op in ops.split()}
MODELS_WITH_TYPE = {"float32": 7, "int8": 6, "uint8": 2, "bool": 1, "float16": 1, "int32": 1, "resource": 1}
"""Those with a layer that writes it."""


def usage(op: str, dtype: str) -> float:
    """So few models miss many an op that others need, and fewer types: hence what is added to each count."""
    # Every model is a graph.
    return (2 + (MODELS if op == "GRAPH" else MODELS_WITH_OP.get(op, 0))) * (0.5 + MODELS_WITH_TYPE.get(dtype, 0))
