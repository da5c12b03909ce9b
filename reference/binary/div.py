"""DIV."""

import math
from functools import cache

from ..fixed_functions import reciprocal
from ..fixed_point import Multiplier, high_product, multiplier_of, requantize
from ..numbers import divide_towards_zero
from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise
from .steps import centred, finished

_reciprocal = cache(reciprocal)


@op("DIV")
def div(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    if out.quant:
        multiplier = multiplier_of(x.scale / (y.scale * out.scale))
        quotient = elementwise(lambda a, b: _scaled_quotient(a, b, multiplier), out, centred(x), centred(y))
    else:
        quotient = elementwise(divide if out.is_float else divide_towards_zero, out, x, y)
    return finished(quotient, fused_activation_function)


def divide(dividend: float, divisor: float) -> float:
    """As IEEE 754 divides: by zero too."""
    return dividend / divisor if divisor else dividend * math.copysign(math.inf, divisor)


def _scaled_quotient(dividend: int, divisor: int, multiplier: Multiplier) -> int:
    """The dividend, shifted up to fill 32 bits, times the divisor's reciprocal, times the multiplier."""
    if dividend == 0:
        return 0
    if divisor < 0:
        dividend, divisor = -dividend, -divisor
    fraction, exponent = _reciprocal(divisor)
    spare_bits = 31 - max(dividend, ~dividend).bit_length()
    quotient = high_product(dividend << spare_bits, fraction)
    return requantize(quotient, Multiplier(multiplier.mantissa, multiplier.shift - exponent - spare_bits))
