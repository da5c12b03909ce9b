"""The tensor that twins work on."""

from functools import cached_property
from typing import Any

import numpy as np

from opgold.reference import tensor as plain
from opgold.reference.activation import activation_range
from opgold.spec.tensor import Array

from .registry import require


class Dense(plain.Tensor):
    """The reference's tensor around an array, so that twins can share its geometry and multipliers."""

    array: Array
    rounded: bool
    """False for an output whose float64 values are wanted as they are."""

    def __init__(self, kind: str, array: Array, quant: plain.Quant | None = None, rounded: bool = True) -> None:
        vars(self).update(type=kind, shape=array.shape, array=array, quant=quant, rounded=rounded)

    @cached_property
    def values(self) -> list[Any]:
        return list(self.array.ravel().tolist())

    def holding(self, array: Any) -> "Dense":
        return Dense(self.type, np.asarray(array), self.quant)

    def numbers(self) -> Array:
        """A copy in float64, or in int64 with room for the product of two."""
        if self.is_float:
            return self.array.astype(np.float64)
        require(self.array.itemsize < 4 or peak(self.array) <= 1 << 31)
        return self.array.astype(np.int64)

    def centred(self) -> Array:
        """Codes less their zero point. Floats have none."""
        numbers = self.numbers()
        if self.zero_point:
            numbers -= self.zero_point
        return numbers

    def dequantized(self) -> "Dense":
        """As the reference's: in float64, and floats as they are."""
        if self.is_float:
            return self
        scales = np.array(self.quant.scales if self.quant else [1.0])
        later_axes = self.rank - 1 - self.quant.axis if self.quant and len(scales) > 1 else 0
        reals = self.centred().astype(np.float64) if self.zero_point else self.array.astype(np.float64)
        reals *= scales.reshape(-1, *[1] * later_axes) if len(scales) > 1 else scales[0]
        return Dense("float32", reals)


def peak(values: Array) -> Any:
    """The greatest magnitude, as a Python number."""
    return max(values.max().item(), -values.min().item())


def clamped(values: Array, low: Any, high: Any) -> Array:
    """As the reference clamps: a NaN stays, and so does the sign of a zero."""
    require(low <= high)
    if values.dtype.kind != "f":
        return np.asarray(np.minimum(np.maximum(values, low), high))
    if low > -np.inf:
        values = np.where(values < low, low, values)
    return np.where(values > high, high, values) if high < np.inf else values


def finished(steps: Array, out: Dense, activation: str = "NONE") -> Array:
    """Adds the zero point, if there is one, and clamps to the activation's range."""
    return clamped(steps + out.zero_point if out.zero_point else steps, *activation_range(activation, out))
