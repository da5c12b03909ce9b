"""A tensor as spec expressions see it."""

import math
from functools import cached_property
from typing import Any

from .tensor import Array, Quant, Tensor


def real_values(tensor: Tensor) -> Array:
    """The numbers that a tensor stands for, in float64; a complex element gives two, along a new last axis."""
    import numpy as np

    array = tensor.view()
    if tensor.element.family == "complex":
        array = np.stack([array.real, array.imag], axis=-1)
    with np.errstate(invalid="ignore"):
        reals = array.astype(np.float64)
    if not tensor.quant:
        return reals
    channels = [-1 if axis == tensor.quant.axis else 1 for axis in range(array.ndim)]
    scales, zero_points = (
        np.reshape(per, channels) if len(per) > 1 else per[0] for per in (tensor.quant.scales, tensor.quant.zero_points)
    )
    return np.asarray((reals - zero_points) * scales)


class Operand:
    def __init__(self, tensor: Tensor) -> None:
        self._tensor = tensor
        self.shape = list(tensor.shape)
        self.rank = len(tensor.shape)
        self.size = math.prod(tensor.shape)
        self.type = tensor.kind
        self.constant = tensor.constant
        self.quant: Quant | None = tensor.quant
        self.scales = list(tensor.quant.scales) if tensor.quant else []
        self.zero_points = list(tensor.quant.zero_points) if tensor.quant else []
        self.scale = tensor.quant.scales[0] if tensor.quant else None
        self.zero_point = tensor.quant.zero_points[0] if tensor.quant else 0
        element = tensor.element
        self.is_float = element.family in ("float", "complex")
        self.low, self.high, self.bits = element.low, element.high, element.bits

    @cached_property
    def values(self) -> list[Any]:
        """Flat, in row-major order."""
        flat = self._reals if self.type == "bfloat16" else self._tensor.view()
        return list(flat.ravel().tolist())

    @property
    def item(self) -> Any:
        return self.values[0]

    @cached_property
    def rows(self) -> list[list[Any]]:
        """The runs along the last axis."""
        length = self.shape[-1] if self.shape else 1
        return [self.values[row * length : (row + 1) * length] for row in range(math.prod(self.shape[:-1]))]

    @cached_property
    def _reals(self) -> Array:
        return real_values(self._tensor)

    @cached_property
    def reals(self) -> list[float]:
        return list(self._reals.ravel().tolist())

    @cached_property
    def has_nan(self) -> bool:
        return self.is_float and bool((self._reals != self._reals).any())

    @cached_property
    def has_inf(self) -> bool:
        return self.is_float and bool((abs(self._reals) == math.inf).any())

    @cached_property
    def has_subnormal(self) -> bool:
        return self.is_float and bool(((self._reals != 0) & (abs(self._reals) < self._tensor.element.tiny)).any())

    @cached_property
    def has_negative_zero(self) -> bool:
        import numpy as np

        return self.is_float and bool(((self._reals == 0) & np.signbit(self._reals)).any())

    @cached_property
    def largest(self) -> float:
        """The greatest finite real magnitude; 0 if there is none."""
        sizes = abs(self._reals).ravel()
        return float(sizes[sizes < math.inf].max(initial=0))

    @cached_property
    def distinct(self) -> int:
        return len(set(self.values))

    @cached_property
    def saturated(self) -> float:
        """The share of elements at the type's limits."""
        return (self.values.count(self.low) + self.values.count(self.high)) / max(1, self.size)


OPERAND_FIELDS = {name for name in dir(Operand(Tensor("", "FLOAT32", ()))) if not name.startswith("_")}
