"""RSQRT: 1/√x. A quantized zero gives the greatest code."""

import math

from ..fixed_functions import inverse_sqrt
from ..fixed_point import Multiplier, is_micro, multiplier_of, requantize
from ..lookup_table import SEGMENT_BITS, look_up, map_codes
from ..numbers import f32, limits, round_away, saturate
from ..registry import op
from ..tensor import Tensor

_FRACTION_BITS = 20


def real_rsqrt(x: float) -> float:
    return 1 / math.sqrt(x) if x > 0 else math.copysign(math.inf, x) if x == 0 else math.nan


def by_table(x: Tensor, out: Tensor) -> Tensor:
    """TFLite's 16-bit table, which has the greatest output for every input up to zero."""
    return look_up(lambda real: 1 / f32(math.sqrt(real)) if real > 0 else 32767 * out.scale, x, out)


def _rsqrt_int16(x: Tensor, out: Tensor) -> Tensor:
    """The table's first segment starts at the pole and says nothing about the curve, so the definition stands there."""

    def defined(code: int) -> int:
        return saturate(round_away(real_rsqrt(code * x.scale) / out.scale), "int16") if code else 32767

    tabled = by_table(x, out).values
    return out.like(
        x.shape, [entry if code >> SEGMENT_BITS else defined(code) for code, entry in zip(x.values, tabled)]
    )


def _in_fixed_point(x: Tensor, out: Tensor) -> Tensor:
    rounded = float if is_micro() else f32
    mantissa, shift = multiplier_of(1 / rounded(rounded(math.sqrt(x.scale)) * out.scale))
    to_output = Multiplier(mantissa, shift - _FRACTION_BITS)

    def of(code: int) -> int:
        if code == x.zero_point:
            return limits(out.type)[1]
        root = inverse_sqrt(code - x.zero_point)
        in_fixed_point = requantize(1, Multiplier(root.mantissa, root.shift + _FRACTION_BITS))
        return saturate(out.zero_point + requantize(in_fixed_point, to_output), out.type)

    return map_codes(of, x, out)


@op("RSQRT")
def rsqrt(x: Tensor, *, out: Tensor) -> Tensor:
    if x.is_float:
        return out.like(x.shape, map(real_rsqrt, x.values))
    return _rsqrt_int16(x, out) if x.type == "int16" and not is_micro() else _in_fixed_point(x, out)
