"""Whether it matters to an elementwise op that its multiplier is worked out in float32 rather than float64."""

import math
from collections.abc import Iterable

from ..operand import Operand
from . import function
from .basic import f32
from .pairs import all_pairs


@function
def multiplier_precision_shows(operation: str, x: Operand, y: Operand, output: Operand) -> bool:
    """`operation` is 'product', 'quotient' or 'prelu'."""
    if not (x.scale and y.scale and output.scale):
        return False
    first, second, step = x.scale, y.scale, output.scale
    pairs = set(all_pairs(x, y))
    if operation == "quotient":
        quotients = (a / b / step for a, b in pairs if b)
        return _moves_a_code(quotients, first / (second * step), f32(first / f32(second * step)), output, twice=False)
    products = (a * b / step for a, b in pairs if operation == "product" or a < 0)
    kept = (a / step for a, _ in pairs if operation == "prelu" and a > 0)
    return _moves_a_code(products, first * second / step, f32(f32(first * second) / step), output) or _moves_a_code(
        kept, first / step, f32(first / step), output
    )


def _moves_a_code(steps: Iterable[float], exact: float, narrow: float, output: Operand, twice: bool = True) -> bool:
    if exact == narrow:
        return False
    # Rounding twice lowers the threshold by half a unit of the first rounding.
    exponent = math.frexp(exact)[1]
    threshold = 0.5 - (2.0 ** (exponent - 1) if twice and exponent < 0 else 0)
    drift = abs(narrow / exact - 1) + 2**-27
    unsaturated = (size for size in map(abs, steps) if size <= output.high - output.low)
    return any(abs(size % 1 - threshold) <= size * drift for size in unsaturated)
