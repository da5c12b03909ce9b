"""MUL."""

import operator

from ..fixed_point import shift_right
from ..numbers import wrap
from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise
from .steps import centred, finished, rescaled


@op("MUL")
def mul(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    if out.type == "complex64":
        return elementwise(operator.mul, out, x, y)
    if out.is_float:
        product = elementwise(operator.mul, out, x, y)
    elif not out.quant:
        product = elementwise(lambda a, b: wrap(a * b, out.type), out, x, y)
    elif out.type != x.type:
        product = elementwise(_narrowed_product, out, x, y)
    else:
        factor = x.scale * y.scale / out.scale
        product = rescaled(elementwise(operator.mul, out, centred(x), centred(y)), factor)
    return finished(product, fused_activation_function)


def _narrowed_product(a: int, b: int) -> int:
    """Two 16-bit fractions of 1 give an 8-bit one, rounded to 16 bits on the way."""
    return shift_right((a * b + (1 << 14)) >> 15, 8)
