"""Sequences, numbers and quantization."""

import math
import struct
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from ..tensor import Quant
from . import function

MAX_RANGE = 1 << 20


@function
def range_(*bounds: int) -> list[int]:
    numbers = range(*bounds)
    if len(numbers) > MAX_RANGE:
        raise ValueError(f"a range is limited to {MAX_RANGE:,} elements")
    return list(numbers)


@function
def zip_(*sequences: Iterable[Any]) -> list[tuple[Any, ...]]:
    return list(zip(*sequences))


@function
def enumerate_(sequence: Iterable[Any]) -> list[tuple[int, Any]]:
    return list(enumerate(sequence))


@function
def replaced(sequence: Sequence[Any], index: int, value: Any) -> list[Any]:
    changed = list(sequence)
    changed[index] = value
    return changed


@function
def ascending(sequence: Iterable[Any]) -> bool:
    """Strictly."""
    return all(left < right for left, right in pairwise(sequence))


@function
def upper(name: str) -> str:
    """A type as TFLite's TensorType enum spells it."""
    return name.upper()


@function
def f32(number: float) -> float:
    """The nearest float32."""
    try:
        return float(struct.unpack("<f", struct.pack("<f", number))[0])
    except OverflowError:
        return math.copysign(math.inf, number)


@function
def quant(scale: float | Sequence[float], zero_point: int = 0, axis: int = 0) -> Quant:
    """A fixed quantization; per channel when given a list of scales."""
    scales = tuple(map(f32, scale if isinstance(scale, Sequence) else [scale]))
    return Quant(scales, (zero_point,) * len(scales), axis)
