"""Fused activations: a clamp on an op's result."""

import math
from collections.abc import Iterable
from typing import Any

from .numbers import f32, limits, round_away
from .tensor import Tensor

REAL_RANGES = {
    "NONE": (-math.inf, math.inf),
    "RELU": (0, math.inf),
    "RELU6": (0, 6),
    "RELU_N1_TO_1": (-1, 1),
}


def activation_range(activation: str, out: Tensor) -> tuple[Any, Any]:
    """The least and greatest element that `out` may hold."""
    if out.is_float or "complex" in out.type:
        return REAL_RANGES[activation]
    low, high = limits(out.type)
    least, greatest = (
        out.zero_point + round_away(f32(real / out.scale)) if math.isfinite(real) else real
        for real in REAL_RANGES[activation]
    )
    return max(least, low), min(greatest, high)


def activate(values: Iterable[Any], activation: str, out: Tensor) -> list[Any]:
    """Clamps to the activation's range and, for integers, the type's. A NaN stays."""
    low, high = activation_range(activation, out)
    return [low if value < low else high if value > high else value for value in values]
