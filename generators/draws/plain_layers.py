"""Fills for a suite whose operands have no quantization, or a fixed one."""

import math

from msgspec.structs import replace

from opgold.spec.fill import ALL, Fill

from ..layer_drawing import Filling, LayerDrawing
from . import draw
from .values import subject


@draw
def numbers(d: LayerDrawing, low: float, high: float, step: float = 1) -> Filling:
    """Evenly spread from low to high, as far as the type goes. Floats are multiples of `step`, a power of two."""
    tensor = subject(d)
    if tensor.element.epsilon:
        return Filling(None, Fill(d.fill_seed(), round(low / step), round(high / step), exponent=int(math.log2(step))))
    low, high = max(low, tensor.element.low), min(high, tensor.element.high)
    return Filling(tensor.quant, Fill(d.fill_seed(), int(low), int(high)))


@draw
def few_of(d: LayerDrawing, filling: Filling, count: int) -> Filling:
    """About so many elements keep their number, and the others stand for zero."""
    return Filling(filling.quant, replace(filling.fill, kept=min(ALL, ALL * count // subject(d).size)))
