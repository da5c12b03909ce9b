"""The activations, the unary ops and POW. Codes are looked up in a table that the reference fills."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from opgold.reference import registry
from opgold.reference.binary.pow import real_power
from opgold.reference.tensor import Tensor
from opgold.spec.loader import family_of
from opgold.spec.tensor import Array

from ..chunks import in_chunks
from ..dense import Dense, clamped
from ..registry import require, twin
from ..settling import LIBM_ERROR, from_libm, settled
from ..tables import looked_up


def _gelu(x: Array, *, approximate: bool, **_: Any) -> Array:
    """numpy has no erfc, and 1 + tanh would magnify the error of its tanh."""
    if not approximate:
        return np.asarray(x / 2 * from_libm(math.erfc, -x * math.sqrt(0.5)))
    return np.asarray(x / 2 * (1 + from_libm(math.tanh, math.sqrt(2 / math.pi) * (x + 0.044715 * x * x * x))))


def _logistic(x: Array) -> Array:
    power = np.exp(-np.abs(x))
    return np.asarray(np.where(x > 0, 1, power) / (1 + power))


# Each takes the reference's float64 steps, which IEEE 754 pins down.
_EXACT: dict[str, Callable[..., Any]] = {
    "ABS": lambda x, **_: np.abs(x),
    "CEIL": lambda x, **_: np.ceil(x),
    "FLOOR": lambda x, **_: np.floor(x),
    "GELU": _gelu,
    "HARD_SWISH": lambda x, **_: x * clamped(x + 3, 0, 6) / 6,
    "LEAKY_RELU": lambda x, alpha, **_: np.where(x > 0, x, alpha * x),
    "NEG": lambda x, **_: -x,
    "RELU": lambda x, **_: clamped(x, 0, math.inf),
    "RELU6": lambda x, **_: clamped(x, 0, 6),
    "RELU_0_TO_1": lambda x, **_: clamped(x, 0, 1),
    "RELU_N1_TO_1": lambda x, **_: clamped(x, -1, 1),
    "ROUND": lambda x, **_: np.rint(x),
    "RSQRT": lambda x, **_: 1 / np.sqrt(x),
    "SIGN": lambda x, **_: np.sign(x) + 0,
    "SQRT": lambda x, **_: np.sqrt(x),
    "SQUARE": lambda x, **_: x * x,
}
# Each is within LIBM_ERROR of the reference.
_CLOSE: dict[str, Callable[[Array], Any]] = {
    "COS": np.cos,
    "ELU": lambda x: np.where(x < 0, np.expm1(x), x),
    "EXP": np.exp,
    "LOG": np.log,
    "LOGISTIC": _logistic,
    "SIN": np.sin,
    "TANH": np.tanh,
}


def _curve(op: str, x: Dense, **options: Any) -> Dense:
    out, definition = options["out"], registry.kernel_of(op, family_of(op))
    assert definition

    def defined(values: list[Any]) -> list[Any]:
        return registry.call(definition, [Tensor(x.type, (len(values),), values, x.quant)], options)[0].values

    def of_floats(part: Array) -> Array:
        reals = part.astype(np.float64)
        if op in _EXACT:
            return np.asarray(_EXACT[op](reals, **options))
        close = _CLOSE[op](reals)
        return settled(close, np.abs(close) * LIBM_ERROR, out, lambda doubt: defined(reals[doubt].tolist()))

    if x.is_float:
        return x.holding(in_chunks(of_floats, x.array.reshape(-1, 1)).reshape(x.shape))
    if op in ("ABS", "NEG", "SIGN") and not x.quant:
        return x.holding(_EXACT[op](x.array))
    return x.holding(looked_up(defined, x.array))


for _op in _EXACT | _CLOSE:
    twin(_op)(partial(_curve, _op))


@twin("POW")
def power(x: Dense, y: Dense, *, out: Dense) -> Dense:
    def of_floats(*operands: Array) -> Array:
        bases, exponents = np.broadcast_arrays(*(operand.astype(np.float64) for operand in operands))
        # numpy takes a power of ½ for a square root, which keeps the sign of −0.
        close = np.where((bases == 0) & (exponents == 0.5), 0.0, np.power(bases, exponents))
        error = np.abs(close) * LIBM_ERROR
        return settled(
            close, error, out, lambda doubt: list(map(real_power, bases[doubt].tolist(), exponents[doubt].tolist()))
        )

    if out.is_float:
        return out.holding(in_chunks(of_floats, x.array, y.array))
    require(x.type == "int32" and y.array.min() >= 0)
    # Unsigned products wrap as the reference's do.
    return out.holding(np.power(x.array.astype(np.uint32), y.array.astype(np.uint32)).astype(np.int32))
