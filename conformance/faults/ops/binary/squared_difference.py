"""Mistakes in SQUARED_DIFFERENCE."""

from opgold.reference.binary.common_scale import on_common_scale
from opgold.reference.binary.steps import finished, rescaled
from opgold.reference.numbers import f32
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ...fault import fault, unaffected


@fault(
    "SQUARED_DIFFERENCE",
    mistake="x² − 2xy + y² cancels when x and y are close.",
    fix="Subtract first, then square.",
)
def square_expanded(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not out.is_float)
    return elementwise(lambda a, b: f32(f32(a * a) - f32(2 * a * b)) + f32(b * b), out, x, y)


@fault(
    "SQUARED_DIFFERENCE",
    mistake="The output multiplier has the common scale once.",
    fix="Square the common scale, as the difference is squared.",
)
def common_scale_not_squared(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not out.quant)
    x, y, step = on_common_scale(x, y, extra_bits=7)
    return finished(rescaled(elementwise(lambda a, b: (a - b) ** 2, out, x, y), step / 2**7 / out.scale))


@fault(
    "SQUARED_DIFFERENCE",
    mistake="The operands are brought to a common scale without extra bits.",
    fix="Shift them left by 7 bits first.",
)
def no_extra_bits(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not out.quant)
    x, y, step = on_common_scale(x, y, extra_bits=0)
    return finished(rescaled(elementwise(lambda a, b: (a - b) ** 2, out, x, y), step * step / out.scale))
