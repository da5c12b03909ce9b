"""Layers of middling size with random data, for holding twins against the pure reference."""

import numpy as np

from opgold.spec.case import Case
from opgold.spec.loader import load_spec
from opgold.spec.tensor import Quant, Tensor

WINDOW = {"padding": "SAME", "stride_h": 2, "stride_w": 1}
POOL = {**WINDOW, "filter_height": 3, "filter_width": 2}
VOLUME = {**WINDOW, "stride_d": 1}
IMAGE, ROWS = (2, 9, 7, 6), (30, 41)

# A tuple is the shape of data, a list is an index operand, and "bias" has as many elements as the last number.
WEIGHTED = {
    "CONV_2D": ({**WINDOW, "dilation_w_factor": 2}, [IMAGE, (4, 3, 2, 3), "bias"], 4),
    "DEPTHWISE_CONV_2D": ({**WINDOW, "depth_multiplier": 2}, [IMAGE, (1, 3, 3, 12), "bias"], 12),
    "TRANSPOSE_CONV": (WINDOW, [[2, 17, 7, 3], (3, 3, 2, 6), IMAGE, "bias"], 3),
    "FULLY_CONNECTED": ({"fused_activation_function": "RELU"}, [(7, 700), (9, 700), "bias"], 9),
    "BATCH_MATMUL": ({"adj_x": True}, [(3, 1, 40, 7), (2, 40, 9)], 0),
}
PLAIN = {
    "AVERAGE_POOL_2D": (POOL, [IMAGE], 0),
    "MAX_POOL_2D": (POOL, [IMAGE], 0),
    **dict.fromkeys(["ADD", "SUB", "MUL", "SQUARED_DIFFERENCE", "PRELU", "MAXIMUM"], ({}, [IMAGE, (9, 1, 6)], 0)),
    **dict.fromkeys(["MEAN", "SUM", "REDUCE_MIN"], ({}, [IMAGE, [1, 2]], 0)),
    "SOFTMAX": ({"beta": 0.75}, [ROWS], 0),
    "RESIZE_BILINEAR": ({"half_pixel_centers": True}, [IMAGE, [14, 5]], 0),
    **dict.fromkeys(["LOGISTIC", "TANH", "GELU", "LEAKY_RELU"], ({}, [ROWS], 0)),
}
FLOAT_ONLY = {
    "CONV_3D": (VOLUME, [(1, 4, 5, 4, 3), (2, 3, 2, 3, 4), "bias"], 4),
    "CONV_3D_TRANSPOSE": (VOLUME, [[1, 4, 9, 4, 4], (2, 3, 2, 4, 3), (1, 4, 5, 4, 3), "bias"], 4),
    "L2_POOL_2D": (POOL, [IMAGE], 0),
    "ADD_N": ({}, [ROWS] * 5, 0),
    "REDUCE_PROD": ({}, [IMAGE, [3]], 0),
    **dict.fromkeys(["DIV", "POW"], ({}, [ROWS, (41,)], 0)),
    **dict.fromkeys(["LOG_SOFTMAX", "L2_NORMALIZATION", "EXP", "LOG", "SIN", "ELU", "HARD_SWISH"], ({}, [ROWS], 0)),
}
LAYERS = WEIGHTED | PLAIN | FLOAT_ONLY

FLOAT_FILLS = {
    "normal": lambda rng, shape: rng.normal(size=shape),
    "whole": lambda rng, shape: rng.integers(-3, 4, shape) * rng.choice([-1.0, 1.0], shape),
    "fine_grid": lambda rng, shape: rng.integers(-(2**15), 2**15, shape) / 2**12,
    # Large terms absorb small ones and then cancel, so that each order of adding gives another float32.
    "cancelling": lambda rng, shape: rng.choice([2.0**30, -(2.0**30), 1.1, -1.1, 2.0**-30, 0], shape),
}


def layer(op, kind, fill="normal"):
    attrs, operands, channels = LAYERS[op]
    rng = np.random.default_rng(list(f"{op}{kind}{fill}".encode()))

    def quant(kind, scale, count=1):
        zero_point = {"int8": -5, "uint8": 120}.get(kind, 0) * (count == 1)
        scales = (scale * rng.uniform(1, 2, count)).astype(np.float32)
        return Quant(tuple(scales.tolist()), (zero_point,) * count, 3 if op == "DEPTHWISE_CONV_2D" else 0)

    def tensor(position, operand):
        if isinstance(operand, list):
            return Tensor("indices", "INT32", ()).holding(operand)
        if kind == "float32":
            return Tensor("reals", "FLOAT32", ()).holding(
                FLOAT_FILLS[fill](rng, channels if operand == "bias" else operand)
            )
        if operand == "bias":
            return Tensor("bias", "INT64" if kind == "int16" else "INT32", ()).holding(
                rng.integers(-999, 999, channels)
            )
        per_channel = channels and position == 1 and kind != "uint8"
        own = "int8" if per_channel else kind
        limits = np.iinfo(own)
        codes = rng.integers(limits.min, limits.max + 1, operand)
        return Tensor("codes", own.upper(), (), quant(own, 4 / limits.max, channels if per_channel else 1)).holding(
            codes
        )

    out = None if kind == "float32" else quant(kind, (200 if op in WEIGHTED else 8) / np.iinfo(kind).max)
    defaults = {name: attr.default for name, attr in load_spec(op).attrs.items()}
    inputs = tuple(tensor(*each) for each in enumerate(operands))
    return Case(op, defaults | attrs, inputs, (Tensor("output", kind.upper(), (), out),))
