"""PRELU."""

from ..fixed_point import multiplier_of, requantize
from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise
from .steps import centred, finished


@op("PRELU")
def prelu(x: Tensor, alpha: Tensor, *, out: Tensor) -> Tensor:
    if not out.quant:
        return elementwise(lambda value, slope: value if value >= 0 else value * slope, out, x, alpha)
    kept = multiplier_of(x.scale / out.scale)
    sloped = multiplier_of(x.scale * alpha.scale / out.scale)

    def steps(value: int, slope: int) -> int:
        return requantize(value, kept) if value >= 0 else requantize(value * slope, sloped)

    return finished(elementwise(steps, out, centred(x), centred(alpha)))
