"""A tensor as spec expressions see it."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from .elements import Elements, distinct_of, floats_of, listed
from .encoding import Blockwise, Storage
from .tensor import Array, Quant, Tensor


def real_values(tensor: Tensor) -> Array:
    """The numbers that a tensor stands for, in float64; a complex element gives two, along a new last axis."""
    import numpy as np

    array = tensor.view()
    if tensor.element.family == "complex":
        array = np.stack([array.real, array.imag], axis=-1)
    with np.errstate(invalid="ignore"):
        reals = array.astype(np.float64)
    if isinstance(tensor.storage, Blockwise):
        blocks = reals.reshape(-1, tensor.storage.block_size)
        return np.asarray(blocks * np.frombuffer(tensor.storage.scales, "<f2")[:, None]).reshape(tensor.shape)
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
        self.encoding = tensor.encoding
        self.storage: Storage | None = tensor.storage
        self.scales = list(tensor.quant.scales) if tensor.quant else []
        self.zero_points = list(tensor.quant.zero_points) if tensor.quant else []
        self.scale = tensor.quant.scales[0] if tensor.quant else None
        self.zero_point = tensor.quant.zero_points[0] if tensor.quant else 0
        element = tensor.element
        self.is_float = element.family in ("float", "complex")
        self.low, self.high, self.bits = element.low, element.high, element.bits

    @cached_property
    def values(self) -> Sequence[Any]:
        """Flat, in row-major order."""
        return listed(self._array.ravel())

    @property
    def item(self) -> Any:
        return self.values[0]

    @cached_property
    def rows(self) -> Sequence[Sequence[Any]]:
        """The runs along the last axis."""
        return listed(self._array.reshape(math.prod(self.shape[:-1]), self.shape[-1] if self.shape else 1))

    @cached_property
    def _array(self) -> Array:
        """numpy has no bfloat16 of its own, and is slow on float16."""
        array = self._tensor.view()
        return floats_of(array) if self.is_float and self.bits == 16 else array

    @cached_property
    def _reals(self) -> Array:
        return real_values(self._tensor)

    @property
    def _floats(self) -> Array:
        """The reals, without a copy where they are stored as they are."""
        return self._array if self._tensor.element.family == "float" and not self.quant else self._reals

    @cached_property
    def reals(self) -> Sequence[float]:
        return listed(self._floats.ravel())

    @cached_property
    def has_nan(self) -> bool:
        return self.is_float and bool((self._floats != self._floats).any())

    @cached_property
    def has_inf(self) -> bool:
        return self.is_float and bool((abs(self._floats) == math.inf).any())

    @cached_property
    def has_subnormal(self) -> bool:
        return self.is_float and bool(((self._floats != 0) & (abs(self._floats) < self._tensor.element.tiny)).any())

    @cached_property
    def has_negative_zero(self) -> bool:
        return self.is_float and self._has_zero(negative=True)

    @cached_property
    def has_positive_zero(self) -> bool:
        return self.is_float and self._has_zero(negative=False)

    def _has_zero(self, negative: bool) -> bool:
        import numpy as np

        return bool(((self._floats == 0) & (np.signbit(self._floats) == negative)).any())

    @cached_property
    def largest(self) -> float:
        """The greatest finite real magnitude; 0 if there is none."""
        if self.quant and len(self.scales) == 1 and self.size and not self.is_float:
            ends = (int(self._array.min()), int(self._array.max()))
            return max(abs((code - self.zero_point) * self.scales[0]) for code in ends)
        sizes = abs(self._floats).ravel()
        peak = float(sizes.max(initial=0))
        return peak if peak < math.inf else float(sizes[sizes < math.inf].max(initial=0))

    @cached_property
    def distinct(self) -> int:
        return len(distinct_of(self._array) if isinstance(self.values, Elements) else set(self.values))

    @cached_property
    def saturated(self) -> float:
        """The share of elements at the type's limits."""
        return (self.values.count(self.low) + self.values.count(self.high)) / max(1, self.size)


def array_of(x: Operand) -> Array:
    """Its `values` in its shape, for spec functions. Expressions cannot reach it."""
    return x._array


def reals_of(x: Operand) -> Array:
    """Its `reals` in its shape, in float64."""
    return x._reals


OPERAND_FIELDS = {name for name in dir(Operand(Tensor("", "FLOAT32", ()))) if not name.startswith("_")}
