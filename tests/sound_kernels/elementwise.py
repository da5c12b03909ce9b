"""Ops on each element, or each pair. Every step rounds to the operands' type."""

import math

import numpy as np

_erf = np.vectorize(math.erf, otypes=[float])


def gelu(arithmetic, attrs, x):
    if attrs["approximate"]:
        return x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x)))
    return x / 2 * (1 + _erf(x * math.sqrt(0.5)).astype(x.dtype))


def fake_quant(arithmetic, attrs, x):
    """The grid is worked out in float32, ahead of time."""
    least, greatest = np.float32(attrs["min"]), np.float32(attrs["max"])
    first, last = int(attrs["narrow_range"]), 2 ** attrs["num_bits"] - 1
    step = (greatest - least) / (last - first)
    zero = np.clip(np.floor(float(first - least / step) + 0.5), first, last)
    start, end = (np.float32(code - zero) * step for code in (first, last))
    return np.floor(arithmetic.divide(np.clip(x, start, end) - start, step) + 0.5) * step + start


def _plain(function):
    return lambda arithmetic, attrs, *operands: function(*operands)


_FUNCTIONS = {
    "ABS": np.abs,
    "ADD": np.add,
    "ATAN2": np.arctan2,
    "COMPLEX_ABS": np.abs,
    "COS": np.cos,
    "ELU": lambda x: np.where(x < 0, np.exp(x) - 1, x),
    "EXP": np.exp,
    "FLOOR_MOD": np.mod,
    "HARD_SWISH": lambda x: x * np.clip(x * (1 / 6) + 0.5, 0, 1),
    "LOG": np.log,
    "MUL": np.multiply,
    "NEG": np.negative,
    "POW": np.power,
    "PRELU": lambda x, alpha: np.where(x >= 0, x, x * alpha),
    "QUANTIZE": lambda x: x,
    "RELU": lambda x: np.maximum(x, 0),
    "RELU6": lambda x: np.clip(x, 0, 6),
    "RELU_0_TO_1": lambda x: np.clip(x, 0, 1),
    "RELU_N1_TO_1": lambda x: np.clip(x, -1, 1),
    "RSQRT": lambda x: 1 / np.sqrt(x),
    "SIN": np.sin,
    "SQRT": np.sqrt,
    "SQUARE": np.square,
    "SQUARED_DIFFERENCE": lambda x, y: np.square(x - y),
    "SUB": np.subtract,
    "TANH": np.tanh,
}

KERNELS = {name: _plain(function) for name, function in _FUNCTIONS.items()} | {
    "CONCATENATION": lambda arithmetic, attrs, *parts: np.concatenate(parts, attrs["axis"]),
    "DIV": lambda arithmetic, attrs, x, y: arithmetic.divide(x, y),
    "FLOOR_DIV": lambda arithmetic, attrs, x, y: np.floor(x / y),
    "FAKE_QUANT": fake_quant,
    "GELU": gelu,
    "LEAKY_RELU": lambda arithmetic, attrs, x: np.where(x > 0, x, x * attrs["alpha"]),
    "LOGISTIC": lambda arithmetic, attrs, x: 1 / (1 + np.exp(-x)),
}
