"""FLOOR_DIV and FLOOR_MOD: division that rounds down, and its remainder, which has the divisor's sign."""

import math
import operator

from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise
from .div import divide


@op("FLOOR_DIV")
def floor_div(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(_floored_quotient if out.is_float else operator.floordiv, out, x, y)


@op("FLOOR_MOD")
def floor_mod(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda a, b: a % b if b else math.nan, out, x, y)


def _floored_quotient(dividend: float, divisor: float) -> float:
    quotient = divide(dividend, divisor)
    return quotient // 1 if math.isfinite(quotient) else quotient
