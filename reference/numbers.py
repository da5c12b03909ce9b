"""What C's number types do, for Python's numbers."""

import math
import struct
from collections.abc import Iterable
from functools import cache, reduce
from operator import add
from typing import Any


@cache
def limits(integer_type: str) -> tuple[int, int]:
    bits = int(integer_type.removeprefix("u").removeprefix("int"))
    low = 0 if integer_type.startswith("u") else -(1 << bits - 1)
    return low, low + (1 << bits) - 1


def wrap(value: int, integer_type: str) -> int:
    low, high = limits(integer_type)
    return (value - low) % (high - low + 1) + low


def saturate(value: int, integer_type: str) -> int:
    low, high = limits(integer_type)
    return min(max(value, low), high)


def f32(value: float) -> float:
    """The nearest float32."""
    try:
        return float(struct.unpack("<f", struct.pack("<f", value))[0])
    except OverflowError:
        return math.copysign(math.inf, value)


def round_away(value: float) -> int:
    """To the nearest integer, halves away from zero, as C's round()."""
    whole = math.trunc(value)
    return whole + int(math.copysign(1, value)) if abs(value - whole) >= 0.5 else whole


def sum_in_order(terms: Iterable[Any], start: Any = 0) -> Any:
    """One addition after another. `sum` compensates for rounding from Python 3.12 on, and an answer must not change."""
    return reduce(add, terms, start)


def divide_towards_zero(dividend: int, divisor: int) -> int:
    quotient = abs(dividend) // abs(divisor)
    return quotient if (dividend < 0) == (divisor < 0) else -quotient
