"""A function of one real number on quantized tensors, by table: 256 entries for 8 bits, 513 interpolated for 16.

TFLite fills its tables in float32, so each step here is rounded to that. The function is given a float32, and its
result is rounded to one.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from .numbers import f32, limits, round_away, saturate
from .tensor import Tensor

RealFunction: TypeAlias = Callable[[float], float]

SEGMENTS = 512
SEGMENT_BITS = 7

_FAR_PAST_ANY_CODE = 2.0**40


def _nearest(steps: float) -> int:
    """An infinite number of steps saturates like any other that is too large."""
    return round_away(math.copysign(min(_FAR_PAST_ANY_CODE, abs(steps)), steps))


def byte_entry(function: RealFunction, code: int, x: Tensor, out: Tensor) -> int:
    real = f32(function(f32(x.scale * (code - x.zero_point))))
    return saturate(_nearest(f32(real * f32(1 / out.scale))) + out.zero_point, out.type)


def interpolated(
    function: RealFunction, first: float, last: float, out_span: float, rounded: RealFunction = f32
) -> Callable[[int], int]:
    """From int16 to int16: the codes run from `first` to `last` on the way in, and cover `out_span` on the way out.

    `rounded` is the precision of the table's arithmetic. Entries are worked out as they are needed.
    """
    width = rounded(last - first) / SEGMENTS
    per_unit = rounded(65536 / out_span)

    def steps_at(real: float) -> float:
        return rounded(rounded(function(real)) * per_unit)

    def start_of(segment: int) -> float:
        return rounded(first + rounded(segment * width))

    @cache
    def entry(segment: int) -> int:
        if segment == SEGMENTS:
            return saturate(_nearest(steps_at(last)), "int16")
        sample = _nearest(steps_at(start_of(segment)))
        chord_middle = _nearest(rounded(sample + steps_at(start_of(segment + 1))) / 2)
        curve_middle = _nearest(steps_at(rounded(start_of(segment) + width / 2)))
        # Moving the entry by half of the chord's sag shares the error between the segment's ends and its middle.
        return saturate(sample - _nearest((chord_middle - curve_middle) / 2), "int16")

    def read(code: int) -> int:
        segment, along = divmod(code + 32768, 1 << SEGMENT_BITS)
        rise = entry(segment + 1) - entry(segment)
        return entry(segment) + (rise * along + (1 << SEGMENT_BITS - 1) >> SEGMENT_BITS)

    return read


def real_ends(x: Tensor) -> tuple[float, float]:
    """The float32 values of the type's least and greatest code."""
    low, high = limits(x.type)
    return f32(x.scale * (low - x.zero_point)), f32(x.scale * (high - x.zero_point))


def map_codes(function: Callable[[int], int], x: Tensor, out: Tensor) -> Tensor:
    """Applies a function from codes to codes, once for each code that occurs."""
    table = {code: function(code) for code in set(x.values)}
    return out.like(x.shape, map(table.__getitem__, x.values))


def look_up(function: RealFunction, x: Tensor, out: Tensor) -> Tensor:
    """The function of each element: directly for floats, and through TFLite's table for codes."""
    if x.is_float:
        return out.like(x.shape, map(function, x.values))
    if x.type != "int16":
        return map_codes(lambda code: byte_entry(function, code, x, out), x, out)
    least, greatest = real_ends(out)
    return map_codes(interpolated(function, *real_ends(x), f32(greatest - least)), x, out)
