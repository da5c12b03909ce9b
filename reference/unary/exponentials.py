"""EXP and LOG."""

import math

from ..lookup_table import SEGMENT_BITS, byte_entry, look_up, real_ends
from ..registry import op
from ..tensor import Tensor


def exponential(value: float) -> float:
    try:
        return math.exp(value)
    except OverflowError:
        return math.inf


def logarithm(value: float) -> float:
    return math.log(value) if value > 0 else -math.inf if value == 0 else math.nan


@op("EXP")
def exp(x: Tensor, *, out: Tensor) -> Tensor:
    return look_up(exponential, x, out)


def log_table(x: Tensor, out: Tensor) -> Tensor:
    """TFLite's table, whose entries at and below zero hold the output's least value."""
    least, _ = real_ends(out)
    return look_up(lambda value: math.log(value) if value > 0 else least, x, out)


@op("LOG")
def log(x: Tensor, *, out: Tensor) -> Tensor:
    if x.is_float:
        return look_up(logarithm, x, out)
    table = log_table(x, out)
    if x.type != "int16":
        return table
    # No straight line follows the curve through the segment that starts at zero, so its codes are worked out directly.
    return table.with_values(
        byte_entry(logarithm, code, x, out) if code >> SEGMENT_BITS == 0 else entry
        for code, entry in zip(x.values, table.values)
    )
