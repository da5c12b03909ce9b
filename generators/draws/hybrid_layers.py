"""Fills for layers with float data and quantized weights."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from opgold.spec.fill import ALL, Fill

from ..layer_drawing import Filling, LayerDrawing
from . import draw
from .calibration import trained
from .values import subject

_REACH = 1023
"""Whole numbers up to here are exact in half precision."""
_SHALLOW = 256
"""In a deeper sum the least code, which has no opposite, would push every output to one side."""


@draw
def two_valued(d: LayerDrawing, shared_scale: Sequence[int]) -> Filling:
    """Each group holds 0 and a value of its own, so that every way of quantizing it is exact."""
    count, stride = shared_scale
    kept = ALL // 2 if count > 8 else ALL * 3 // 4
    return Filling(None, Fill(d.fill_seed(), _REACH // 6, _REACH, kept=kept, exponent=-8, groups=(count, stride)))


@draw
def many_valued(d: LayerDrawing) -> Filling:
    """Lopsided, so that the run-time zero point falls anywhere among the codes."""
    ends = [d.between(0, _REACH), _REACH][:: d.pick([1, -1])]
    return Filling(None, Fill(d.fill_seed(), -ends[0], ends[1], exponent=-8))


@draw
def hybrid_weights(d: LayerDrawing, x: str, terms: int, spread: float, axis: int | None = None) -> Filling:
    """As `trained`. Packed types often have their least code too, which only some quantizers write."""
    element, filling = subject(d).element, trained(d, x, terms, spread, axis)
    if element.bits < 8 and terms <= _SHALLOW and d.chance(0.5):
        return Filling(filling.quant, replace(filling.fill, low=element.low))
    return filling


@draw
def block_codes(d: LayerDrawing, terms: int = 1) -> Filling:
    """Codes whose scales are in their storage."""
    element = subject(d).element
    return Filling(None, Fill(d.fill_seed(), element.low + (terms > _SHALLOW), element.high))


@draw
def float_bias(d: LayerDrawing, spread: float) -> Filling:
    return Filling(None, Fill(d.fill_seed(), -_REACH, _REACH, exponent=round(math.log2(spread / _REACH))))
