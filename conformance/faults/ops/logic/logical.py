"""Mistakes in LOGICAL_AND, LOGICAL_OR and LOGICAL_NOT."""

import operator

from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ...fault import fault


@fault("LOGICAL_AND", mistake="The operands are tested for equality.", fix="False and false is false.")
def and_as_equality(x: Tensor, y: Tensor) -> Tensor:
    return elementwise(operator.eq, x, x, y)


@fault("LOGICAL_OR", mistake="The operands are added, and the sum's low bit is kept.", fix="True or true is true.")
def or_as_one_bit_sum(x: Tensor, y: Tensor) -> Tensor:
    return elementwise(operator.xor, x, x, y)


@fault(
    "LOGICAL_NOT", mistake="Every bit of the byte is flipped, so that 1 becomes 254: still true.", fix="Use !, not ~."
)
def every_bit_flipped(x: Tensor) -> Tensor:
    return x.with_values(bool(value ^ 0xFF) for value in x.values)


@fault(
    "LOGICAL_NOT",
    mistake="Four elements at a time are flipped as one word, with a mask of 1.",
    fix="The mask needs a 1 in every byte.",
)
def first_byte_of_each_word(x: Tensor) -> Tensor:
    whole = x.size // 4 * 4
    return x.with_values(value != (index % 4 == 0 or index >= whole) for index, value in enumerate(x.values))
