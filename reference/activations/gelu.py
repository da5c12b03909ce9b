"""GELU: x times the probability that a standard normal variable is below x."""

import math

from ..lookup_table import RealFunction, look_up
from ..numbers import f32
from ..registry import op
from ..tensor import Tensor


def real_gelu(x: float, approximate: bool, rounded: RealFunction = float) -> float:
    """`rounded` is the precision of each step."""
    if not approximate:
        return x / 2 * rounded(math.erfc(rounded(-x * rounded(math.sqrt(0.5)))))
    cubic = rounded(rounded(rounded(rounded(0.044715) * x) * x) * x)
    angle = rounded(rounded(math.sqrt(2 / math.pi)) * rounded(x + cubic))
    return x / 2 * rounded(1 + rounded(math.tanh(angle)))


@op("GELU")
def gelu(x: Tensor, *, approximate: bool, out: Tensor) -> Tensor:
    rounded = float if x.is_float else f32
    return look_up(lambda value: real_gelu(value, approximate, rounded), x, out)
