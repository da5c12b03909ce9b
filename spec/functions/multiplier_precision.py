"""Whether it matters to an elementwise op that its multiplier is worked out in float32 rather than float64."""

import math

from ..operand import Operand
from ..tensor import Array
from . import function
from .basic import f32
from .pairs import paired_floats


@function
def multiplier_precision_shows(operation: str, x: Operand, y: Operand, output: Operand) -> bool:
    """`operation` is 'product', 'quotient' or 'prelu'."""
    if not (x.scale and y.scale and output.scale):
        return False
    first, second, step = x.scale, y.scale, output.scale
    a, b = paired_floats(x, y)
    if operation == "quotient":
        quotients = a[b != 0] / b[b != 0] / step
        return _moves_a_code(quotients, first / (second * step), f32(first / f32(second * step)), output, twice=False)
    products = (a * b if operation == "product" else (a * b)[a < 0]) / step
    kept = a[(a > 0) & (operation == "prelu")] / step
    return _moves_a_code(products, first * second / step, f32(f32(first * second) / step), output) or _moves_a_code(
        kept, first / step, f32(first / step), output
    )


def _moves_a_code(steps: Array, exact: float, narrow: float, output: Operand, twice: bool = True) -> bool:
    if exact == narrow:
        return False
    # Rounding twice lowers the threshold by half a unit of the first rounding.
    exponent = math.frexp(exact)[1]
    threshold = 0.5 - (2.0 ** (exponent - 1) if twice and exponent < 0 else 0)
    drift = abs(narrow / exact - 1) + 2**-27
    sizes = abs(steps[abs(steps) <= output.high - output.low])
    return bool((abs(sizes - sizes.astype("int64") - threshold) <= sizes * drift).any())
