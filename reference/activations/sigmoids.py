"""LOGISTIC and TANH. In 16 bits they share one table, since tanh x = 2 σ(2x) − 1."""

import math
from collections.abc import Callable

from ..fixed_functions import fixed_logistic, fixed_tanh
from ..fixed_point import is_micro, multiplier_of, requantize, shift_right
from ..lookup_table import look_up, map_codes
from ..numbers import f32, saturate
from ..registry import op
from ..tensor import Tensor

_ENTRIES_PER_UNIT = 24
_LAST_ENTRY = 255


def real_logistic(x: float) -> float:
    return 1 / (1 + math.exp(-x)) if x > 0 else math.exp(x) / (1 + math.exp(x))


def _logistic_in_float32(x: float) -> float:
    return 1 / f32(1 + f32(math.exp(min(-x, 100))))


def _entry(index: int) -> int:
    """σ(index / 24) in 16 bits, raised by half of what the chord to the next entry falls short in its middle."""
    start, middle, end = (65536 * real_logistic((index + part) / _ENTRIES_PER_UNIT) for part in (0, 0.5, 1))
    return round(start + (middle - (start + end) / 2) / 2)


_TABLE = [*map(_entry, range(_LAST_ENTRY)), 0xFFFF]


def _positions(x: Tensor, exact_scales: tuple[int, ...]) -> Tensor:
    """The input in 512ths of a table entry. A scale very near 2 to one of the `exact_scales` counts as that."""
    scale = next((2.0**power for power in exact_scales if abs(math.log2(x.scale) - power) < 1e-3), x.scale)
    factor, shift = scale * _ENTRIES_PER_UNIT * 512, 0
    while factor <= 32767 / 2:
        factor, shift = factor * 2, shift + 1
    return x.with_values((code * int(factor) + (1 << shift >> 1)) >> shift for code in x.values)


def _read(position: int, fraction_bits: int, past_the_end: int) -> int:
    """The table at |position|, interpolated, with `fraction_bits` more bits than its entries."""
    index, along = divmod(abs(position), 1 << fraction_bits)
    if index >= _LAST_ENTRY:
        return past_the_end << fraction_bits
    return (_TABLE[index] << fraction_bits) + along * (_TABLE[index + 1] - _TABLE[index])


def logistic_at(position: int) -> int:
    upper = shift_right(_read(position, 9, past_the_end=0xFFFE), 10)
    return upper if position >= 0 else 32768 - upper


def tanh_at(position: int) -> int:
    # One fraction bit fewer doubles the argument.
    upper = shift_right(_read(position, 8, past_the_end=0xFFFF), 8) - 32768
    return upper if position >= 0 else -upper


def _without_a_table(function: Callable[[int], int], fraction_bits: int, x: Tensor, out: Tensor) -> Tensor:
    """As TFLite Micro has int8: in Q4.27, and saturated from where that is about to overflow."""
    to_argument = multiplier_of(math.ldexp(x.scale, 27))
    radius = int(math.ldexp(15, 27 - to_argument.shift))

    def of(code: int) -> int:
        if abs(steps := code - x.zero_point) >= radius:
            return 127 if steps > 0 else -128
        return saturate(
            shift_right(function(requantize(steps, to_argument)), 31 - fraction_bits) + out.zero_point, "int8"
        )

    return map_codes(of, x, out)


@op("LOGISTIC")
def logistic(x: Tensor, *, out: Tensor) -> Tensor:
    if x.type == "int8" and is_micro():
        return _without_a_table(fixed_logistic, 8, x, out)
    if x.type != "int16":
        return look_up(real_logistic if x.is_float else _logistic_in_float32, x, out)
    return map_codes(logistic_at, _positions(x, (-12,)), out)


@op("TANH")
def tanh(x: Tensor, *, out: Tensor) -> Tensor:
    if x.type == "int8" and is_micro():
        return _without_a_table(fixed_tanh, 7, x, out)
    if x.type != "int16":
        return look_up(math.tanh, x, out)
    return map_codes(tanh_at, _positions(x, (-12, -11)), out)
