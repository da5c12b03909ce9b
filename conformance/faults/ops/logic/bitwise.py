"""Mistakes in BITWISE_XOR and RIGHT_SHIFT."""

import operator

from opgold.reference.logic.bitwise import right_shift, width_of
from opgold.reference.numbers import divide_towards_zero, wrap
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ...fault import fault, unaffected


@fault("BITWISE_XOR", mistake="A bit that both operands have stays set.", fix="Use ^, not |.")
def inclusive_or(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(operator.or_, out, x, y)


@fault("BITWISE_XOR", mistake="Elements are treated as truth values.", fix="Work on every bit.")
def logical_xor(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda a, b: int(bool(a) != bool(b)), out, x, y)


@fault("RIGHT_SHIFT", mistake="Zeros are shifted into a negative value.", fix="Shift signed types arithmetically.")
def sign_not_extended(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(x.type.startswith("u"))
    shifted = right_shift(x.with_values(wrap(value, f"u{x.type}") for value in x.values), y, out=out)
    return shifted.with_values(wrap(value, x.type) for value in shifted.values)


@fault(
    "RIGHT_SHIFT", mistake="An unsigned value's top bit is taken for a sign.", fix="Shift zeros into unsigned types."
)
def top_bit_extended(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    unaffected(not x.type.startswith("u"))
    shifted = right_shift(x.with_values(wrap(value, x.type[1:]) for value in x.values), y, out=out)
    return shifted.with_values(wrap(value, x.type) for value in shifted.values)


@fault("RIGHT_SHIFT", mistake="Dividing by a power of two rounds towards zero.", fix="Shift: −1 >> 1 is −1.")
def shift_as_division(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    most = width_of(x.type) - 1
    return elementwise(lambda value, count: divide_towards_zero(value, 1 << min(max(count, 0), most)), out, x, y)


@fault(
    "RIGHT_SHIFT",
    mistake="The count goes to the processor unchecked, which keeps its low five bits.",
    fix="Clamp the count to 0 .. width − 1.",
)
def count_not_clamped(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
    return elementwise(lambda value, count: value >> count % 32, out, x, y)
