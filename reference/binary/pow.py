"""POW."""

import math

from ..numbers import wrap
from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise


@op("POW")
def power(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(real_power if out.is_float else _integer_power, out, x, y)


def real_power(base: float, exponent: float) -> float:
    """C's pow(), which returns an infinity or a NaN where Python's raises."""
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError):
        if base < 0 and exponent % 1:
            return math.nan
        return math.copysign(math.inf, base) if exponent % 2 == 1 else math.inf


def _integer_power(base: int, exponent: int) -> int:
    return wrap(pow(base, exponent, 1 << 32), "int32")
