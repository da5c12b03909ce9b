"""Variations on `activations`, for ops whose answer would say little about evenly spread data."""

import math

import numpy as np
from msgspec.structs import replace

from opgold.spec.expression import Rejected
from opgold.spec.fill import ALL, Fill
from opgold.spec.functions.basic import quant
from opgold.spec.operand import Operand
from opgold.spec.tensor import Quant

from ..layer_drawing import Filling, LayerDrawing
from . import draw
from .calibration import activations
from .choices import log_real
from .tables import steady
from .values import subject

_CONTENDERS = 24
"""Among so many 8-bit codes, the greatest is seldom tied."""
_FEW = 8


def _changed(filling: Filling, **changes: int | str) -> Filling:
    return Filling(filling.quant, replace(filling.fill, **changes))


def _zero(filling: Filling) -> int:
    return filling.quant.zero_points[0] if filling.quant else 0


@draw
def stretch_of(d: LayerDrawing, filling: Filling, start: float, end: float) -> Filling:
    """Only the numbers between those shares of the filling's range, with none set to zero."""
    low, span = filling.fill.low, filling.fill.high - filling.fill.low
    return _changed(filling, low=low + round(start * span), high=low + round(end * span), kept=ALL)


@draw
def damped(d: LayerDrawing, filling: Filling, divisor: float) -> Filling:
    """Numbers so many times nearer to zero, on the same grid, and as many below it as above where there are both."""
    zero = _zero(filling)
    below, above = zero - filling.fill.low, filling.fill.high - zero
    reach = max(round((min(below, above) or max(below, above)) / divisor), 1)
    return _changed(filling, low=zero - min(below, reach), high=zero + min(above, reach))


@draw
def one_signed(d: LayerDrawing, filling: Filling) -> Filling:
    """Of a filling with both signs, the numbers of one sign that keep clear of zero."""
    return stretch_of(d, damped(d, filling, 1), *d.pick([(0.55, 1), (0, 0.45)]))


@draw
def contenders(d: LayerDrawing, terms: int, least: bool = False, top: float | None = None) -> Filling:
    """Activations of which the op picks the greatest, or the `least`, of each `terms`. The winners differ.

    `top` is the greatest real number, where any is positive.
    """
    filling = activations(d, span=top)
    if _zero(filling) == (filling.fill.low if least else filling.fill.high):
        return _changed(filling, kept=ALL, pattern="peaked")
    filling = _changed(filling, kept=min(filling.fill.kept, ALL * _CONTENDERS // terms))
    if not top:
        return filling
    if not filling.quant:
        return _changed(filling, high=round(math.ldexp(top, -filling.fill.exponent)))
    return Filling(quant(top / (filling.fill.high - _zero(filling)), _zero(filling)), filling.fill)


@draw
def operand_of_pair(d: LayerDrawing, span: float, like: Operand | None = None) -> Filling:
    """Activations. A few that are broadcast keep off the ends of their range, where they would hide their partners."""
    filling = activations(d, span=span, like=like)
    return stretch_of(d, filling, 0.2, 0.8) if subject(d).size < _FEW else filling


@draw
def coin_flips(d: LayerDrawing) -> Filling:
    return Filling(None, Fill(d.fill_seed(), 0, 1))


@draw
def beyond_doubt(d: LayerDrawing, x: str, curve: str, output: Quant | None) -> Quant | None:
    """The output's quantization, if no entry of TFLite's 8-bit table for the operand named x depends on libm."""
    tensor = d.tensor(x)
    if tensor.element.bits == 8:
        d.subject = tensor
        codes = np.arange(tensor.element.low, tensor.element.high + 1)
        if (steady(d, codes, curve, output) != codes).any():
            raise Rejected
    return output


@draw
def trained_table(d: LayerDrawing, scale_per_row: bool) -> Filling:
    """Symmetric codes that no sum follows, as of an embedding."""
    high = int(subject(d).element.high)
    return Filling(quant(log_real(d, 0.1, 2) / high), Fill(d.fill_seed(), -high, high, per_channel=scale_per_row))
