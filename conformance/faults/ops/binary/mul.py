"""Mistakes in MUL."""

import math
import operator

from opgold.reference.binary.steps import centred, finished, rescaled
from opgold.reference.numbers import wrap
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ...fault import fault, unaffected


@fault(
    "MUL",
    mistake="The product of two 8-bit codes is kept in 16 bits.",
    fix="Use 32 bits: without their zero points the codes reach ±255.",
)
def product_in_16_bits(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    unaffected(x.type not in ("int8", "uint8"))
    product = elementwise(lambda a, b: wrap(a * b, "int16"), out, centred(x), centred(y))
    return finished(rescaled(product, x.scale * y.scale / out.scale), fused_activation_function)


@fault(
    "MUL",
    mistake="A multiplier of 1 or more loses its left shift.",
    fix="Shift left before the high multiplication when the exponent is positive.",
)
def left_shift_dropped(x: Tensor, y: Tensor, *, fused_activation_function: str, out: Tensor) -> Tensor:
    fraction, exponent = math.frexp(x.scale * y.scale / out.scale)
    unaffected(not out.quant or exponent <= 0)
    product = elementwise(operator.mul, out, centred(x), centred(y))
    return finished(rescaled(product, fraction), fused_activation_function)


@fault(
    "MUL",
    mistake="Complex numbers are multiplied as pairs of floats.",
    fix="(a + bi)(c + di) is (ac − bd) + (ad + bc)i.",
)
def complex_parts_multiplied_separately(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(out.type != "complex64")
    return elementwise(lambda a, b: complex(a.real * b.real, a.imag * b.imag), out, x, y)
