"""Faults of WHERE."""

from opgold.reference.indexing.where import where
from opgold.reference.tensor import Tensor
from opgold.reference.walk import permute

from ...fault import fault, unaffected


@fault("WHERE", mistake="Only positive elements are found.", fix="Test for != 0.")
def positive_only(condition: Tensor, *, out: Tensor) -> Tensor:
    return where(condition.with_values(value > 0 for value in condition.values), out=out)


@fault("WHERE", mistake="A float is cast to an integer before the test.", fix="Test it in its own type.")
def fractions_are_zero(condition: Tensor, *, out: Tensor) -> Tensor:
    return where(condition.with_values(0 if abs(value) < 1 else value for value in condition.values), out=out)


@fault("WHERE", mistake="Only an element's low byte is tested.", fix="Test the whole element.")
def low_byte_tested(condition: Tensor, *, out: Tensor) -> Tensor:
    unaffected("int" not in condition.type)
    return where(condition.with_values(value & 0xFF for value in condition.values), out=out)


@fault("WHERE", mistake="A float's bits are tested, so -0 is found.", fix="Compare it as a float.")
def negative_zero_found(condition: Tensor, *, out: Tensor) -> Tensor:
    return where(condition.with_values(value != 0 or str(value) == "-0.0" for value in condition.values), out=out)


@fault("WHERE", mistake="The output has one row per axis, as ONNX's NonZero does.", fix="Give one row per element.")
def one_row_per_axis(condition: Tensor, *, out: Tensor) -> Tensor:
    return permute(where(condition, out=out), [1, 0])


@fault("WHERE", mistake="Each row runs from the last axis to the first.", fix="Store the first axis first.")
def coordinates_reversed(condition: Tensor, *, out: Tensor) -> Tensor:
    right = where(condition, out=out)
    return right.with_values(coordinate for row in right.rows() for coordinate in row[::-1])
