"""Scales and zero points."""

import math

import numpy as np

from opgold.spec.functions.basic import f32
from opgold.spec.operand import Operand
from opgold.spec.tensor import Array, Quant, Tensor

from ..drawing import Drawing, Fit
from . import draw
from .choices import log_real
from .values import subject


def _is_quantizable(tensor: Tensor) -> bool:
    return tensor.element.family == "int" and tensor.element.bits <= 16


def _middle(tensor: Tensor) -> int:
    return int(tensor.element.low + tensor.element.high + 1) // 2


def _power_of_two(scale: float, low: float, high: float) -> float:
    """The nearest one between the bounds, if there is one."""
    powers = (2.0**exponent for exponent in (round(math.log2(scale)) + step for step in (0, 1, -1)))
    return next((power for power in powers if low <= power <= high), f32(scale))


@draw
def quantization(
    d: Drawing,
    low: float | None = None,
    high: float | None = None,
    symmetric: bool | None = None,
    axis: int | None = None,
    optional: bool = False,
) -> Quant | None:
    """By default the codes span between 1 and 32 real units."""
    tensor = subject(d)
    if not _is_quantizable(tensor) or (optional and not d.chance(0.7)):
        return None
    element = tensor.element
    least = low if low is not None else min(2.0**-element.bits, (high or 1) / 8)
    most = high if high is not None else max(32 * 2.0**-element.bits, least * 8)
    scales = [log_real(d, least, most)]
    if axis is not None:
        # Channels within a factor of four share one output scale without any of them vanishing.
        spread = np.resize(d.rng().uniform(0.5, 2, 61), max(1, tensor.shape[axis]))
        scales = [f32(min(max(scales[0] * factor, least), most)) for factor in spread.tolist()]
    if d["style"] == "halves":
        scales = [_power_of_two(scale, least, most) for scale in scales]
    if symmetric or (symmetric is None and (element.bits != 8 or axis is not None)):
        zero_point = _middle(tensor)
    elif d["style"] == "limits":
        zero_point = d.pick([element.low, element.high])
    else:
        zero_point = _middle(tensor) + d.between(0, (element.high - element.low) // 3) * d.pick([1, -1])
    return Quant(tuple(scales), (zero_point,) * len(scales), (axis or 0) % max(1, len(tensor.shape)))


@draw
def bias_quant(d: Drawing, x: Operand, weights: Operand) -> Quant | None:
    if x.scale is None or not weights.scales:
        return None
    return Quant(tuple(f32(x.scale * scale) for scale in weights.scales), (0,) * len(weights.scales))


@draw
def fitted(d: Drawing, low: float = 2.0**-30, high: float = 2.0**30, symmetric: bool | None = None) -> Fit | None:
    """Spreads the real result over the codes; in the `saturating` style, over more than there are."""
    tensor, style = subject(d), d["style"]
    if not _is_quantizable(tensor):
        return None
    element = tensor.element
    margin = log_real(d, 0.3, 0.7) if style == "saturating" else log_real(d, 1.03, 1.5)
    centred = symmetric or (symmetric is None and element.bits > 8)

    def settle(reals: Array) -> Quant:
        finite = reals[np.isfinite(reals)]
        least, most = float(finite.min(initial=0)), float(finite.max(initial=0))
        if centred:
            least, most = min(least, -most), max(most, -least)
        scale = min(max((most - least or 1) * margin / (element.high - element.low), low), high)
        scale = _power_of_two(scale, low, high) if style == "halves" else f32(scale)
        if centred:
            zero_point = _middle(tensor)
        elif style == "limits":
            zero_point = element.low if most >= -least else element.high
        else:
            zero_point = min(max(_middle(tensor) - round((least + most) / 2 / scale), element.low), element.high)
        return Quant((scale,), (zero_point,))

    return Fit(settle)
