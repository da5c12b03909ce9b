"""QUANTIZE and DEQUANTIZE: real = scale × (code − zero point)."""

import math
from collections.abc import Callable

from ..fixed_point import multiplier_of, requantize
from ..numbers import f32, limits, round_away, saturate
from ..registry import op
from ..tensor import Quant, Shape, Tensor


def per_element(quant: Quant | None, shape: Shape) -> list[tuple[float, int]]:
    """Each element's scale and zero point, in row-major order."""
    pairs = list(zip(quant.scales, quant.zero_points)) if quant else [(1.0, 0)]
    if len(pairs) == 1 or not quant:
        return pairs * math.prod(shape)
    outer, inner = math.prod(shape[: quant.axis]), math.prod(shape[quant.axis + 1 :])
    return [pair for pair in pairs for _ in range(inner)] * outer


def nearest_step(real: float, scale: float) -> int:
    """A float32 division, then halves away from zero."""
    return round_away(f32(real / scale))


def encode(x: Tensor, out: Tensor, steps: Callable[[float, float], int] = nearest_step) -> Tensor:
    """Floats to codes. A value is first brought within reach of the codes, so that an infinity saturates too."""
    low, high = limits(out.type)
    reach = 2 * (high - low)
    codes = (
        zero_point + steps(max(-reach * scale, min(reach * scale, real)), scale)
        for real, (scale, zero_point) in zip(x.values, per_element(out.quant, x.shape))
    )
    return out.like(x.shape, [saturate(code, out.type) for code in codes])


@op("QUANTIZE")
def quantize(x: Tensor, *, out: Tensor) -> Tensor:
    if out.is_float:
        return out.like(x.shape, x.values)
    if x.is_float:
        return encode(x, out)
    multiplier, zero_in, zero_out = multiplier_of(x.scale / out.scale), x.zero_point, out.zero_point
    codes = [requantize(code - zero_in, multiplier) + zero_out for code in x.values]
    return out.like(x.shape, [saturate(code, out.type) for code in codes])


@op("DEQUANTIZE")
def dequantize(x: Tensor, *, out: Tensor) -> Tensor:
    if x.is_float:
        return out.like(x.shape, x.values)
    pairs = per_element(x.quant, x.shape)
    return out.like(x.shape, [scale * (code - zero_point) for code, (scale, zero_point) in zip(x.values, pairs)])
