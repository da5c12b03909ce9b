"""Mistakes in ADD_N."""

from opgold.reference.binary.add_n import add_n
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


@fault("ADD_N", mistake="Only the first two operands are added.", fix="Loop over all of the node's inputs.")
def first_two_only(*terms: Tensor) -> Tensor:
    return add_n(*terms[:2])


@fault("ADD_N", mistake="Operands are added in pairs, and an odd one is left over.", fix="Add the last operand too.")
def odd_operand_dropped(*terms: Tensor) -> Tensor:
    return add_n(*terms[: len(terms) // 2 * 2])


@fault("ADD_N", mistake="A fixed table holds 16 operands.", fix="Size the table by the node's input count.")
def at_most_16_operands(*terms: Tensor) -> Tensor:
    unaffected(len(terms) <= 16)
    return add_n(*terms[:16])


@fault(
    "ADD_N",
    mistake="Each step adds to the first operand, not to the running sum.",
    fix="After the first step, read the left side from the output.",
)
def running_sum_overwritten(*terms: Tensor) -> Tensor:
    return add_n(terms[0], terms[-1])
