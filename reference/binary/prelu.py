"""PRELU."""

from ..fixed_point import multiplier_of, requantize
from ..numbers import f32
from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise
from .steps import centred, finished


@op("PRELU")
def prelu(x: Tensor, alpha: Tensor, *, out: Tensor) -> Tensor:
    if not out.quant:
        return elementwise(lambda value, slope: value if value >= 0 else value * slope, out, x, alpha)
    # TFLite works both factors out in float32.
    kept = multiplier_of(f32(x.scale / out.scale))
    sloped = multiplier_of(f32(f32(x.scale * alpha.scale) / out.scale))

    def steps(value: int, slope: int) -> int:
        return requantize(value, kept) if value >= 0 else requantize(value * slope, sloped)

    return finished(elementwise(steps, out, centred(x), centred(alpha)))
