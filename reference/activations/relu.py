"""The ops that clamp: RELU, RELU6, RELU_0_TO_1 and RELU_N1_TO_1."""

import math

from ..fixed_point import multiplier_of, requantize
from ..lookup_table import map_codes
from ..numbers import f32, round_away, saturate
from ..registry import op
from ..tensor import Tensor


def code_of(limit: float, out: Tensor) -> float:
    """The element that stands for a limit. It may lie outside the type."""
    return out.zero_point + round_away(f32(limit / out.scale)) if math.isfinite(limit) else limit


def rescale_between(x: Tensor, least: float, greatest: float, out: Tensor) -> Tensor:
    """Brings codes to the output's quantization, and keeps them between two of its codes."""
    multiplier = multiplier_of(x.scale / out.scale)

    def rescaled(code: int) -> int:
        unclamped = out.zero_point + requantize(code - x.zero_point, multiplier)
        return saturate(int(min(max(unclamped, least), greatest)), out.type)

    return map_codes(rescaled, x, out)


def clamp(x: Tensor, low: float, high: float, out: Tensor) -> Tensor:
    if x.is_float:
        return out.like(x.shape, [low if value < low else high if value > high else value for value in x.values])
    return rescale_between(x, code_of(low, out), code_of(high, out), out)


@op("RELU")
def relu(x: Tensor, *, out: Tensor) -> Tensor:
    return clamp(x, 0.0, math.inf, out)


@op("RELU6")
def relu6(x: Tensor, *, out: Tensor) -> Tensor:
    return clamp(x, 0.0, 6.0, out)


@op("RELU_0_TO_1")
def relu_0_to_1(x: Tensor, *, out: Tensor) -> Tensor:
    return clamp(x, 0.0, 1.0, out)


@op("RELU_N1_TO_1")
def relu_n1_to_1(x: Tensor, *, out: Tensor) -> Tensor:
    return clamp(x, -1.0, 1.0, out)
