"""The sizes and scales of sums of products."""

import math
from typing import TYPE_CHECKING

from ..elements import floats_of
from ..operand import Operand, array_of
from ..tensor import Quant
from . import function

if TYPE_CHECKING:
    from ..tensor import Array


def _magnitudes(x: Operand) -> "Array":
    """Of codes less their zero point, or of floats; 0 for one that is not finite."""
    import numpy as np

    sizes = np.abs(floats_of(array_of(x)) - x.zero_point)
    return np.where(np.isfinite(sizes), sizes, 0)


@function
def peak_of(x: Operand) -> float:
    """The greatest finite magnitude, in steps from the zero point where x is quantized."""
    if x.is_float or not x.size:
        return float(_magnitudes(x).max(initial=0)) if x.quant else x.largest
    return max(abs(float(code) - x.zero_point) for code in (array_of(x).min(), array_of(x).max()))


@function
def weighted_sum_bound(x: Operand, weights: Operand, bias: Operand | None, channel_axis: int) -> float:
    """A magnitude that no accumulator can exceed, nor any partial sum."""
    others = tuple(axis for axis in range(weights.rank) if axis != channel_axis)
    sums = _magnitudes(weights).sum(axis=others) * peak_of(x)
    return float((sums + (_magnitudes(bias).ravel() if bias else 0)).max(initial=0))


@function
def channel_multipliers(x: Operand, weights: Operand, output: Operand) -> list[float]:
    """x's scale × each of the weights' / the output's."""
    return [x.scales[0] * scale / output.scales[0] for scale in weights.scales]


@function
def bias_scale_gaps(x: Operand, weights: Operand, bias: Operand) -> "Array":
    """A vector: how far each of the bias's scales is from x's scale × the weights'."""
    return floats_of([abs(own - x.scales[0] * scale) for own, scale in zip(bias.scales, weights.scales)])


@function
def short_scales(quant: Quant | None, when: bool) -> Quant | None:
    """The scales cut to 12 bits, so that the product of two is exact in float32."""
    if not (quant and when):
        return quant
    parts = map(math.frexp, quant.scales)
    scales = tuple(math.ldexp(round(fraction * 4096), exponent - 12) for fraction, exponent in parts)
    return Quant(scales, quant.zero_points, quant.axis)
