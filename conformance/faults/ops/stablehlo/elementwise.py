"""Faults of the StableHLO ops on two operands of one shape."""

import math
import operator
from collections.abc import Callable
from typing import Any

from opgold.reference.numbers import limits, saturate, wrap
from opgold.reference.tensor import Tensor

from ...fault import fault, unaffected


def _is_integer(x: Tensor) -> bool:
    return "int" in x.type


def _each(function: Callable[[Any, Any], Any], lhs: Tensor, rhs: Tensor) -> Tensor:
    return lhs.with_values(map(function, lhs.values, rhs.values))


def _add_saturation(name: str, operation: Callable[[int, int], int]) -> None:
    @fault(name, mistake="Integers saturate, as in a quantized kernel.", fix="Keep the low bits.")
    def integers_saturate(lhs: Tensor, rhs: Tensor) -> Tensor:
        unaffected(not _is_integer(lhs))
        return _each(lambda a, b: saturate(operation(a, b), lhs.type), lhs, rhs)


_add_saturation("STABLEHLO_ADD", operator.add)
_add_saturation("STABLEHLO_MULTIPLY", operator.mul)
_add_saturation("STABLEHLO_SHIFT_LEFT", operator.lshift)


@fault("STABLEHLO_ADD", mistake="Booleans are added in one bit, so two that are true give false.", fix="Use or.")
def booleans_wrap(lhs: Tensor, rhs: Tensor) -> Tensor:
    unaffected(lhs.type != "bool")
    return _each(operator.xor, lhs, rhs)


@fault("STABLEHLO_AND", mistake="Integers are taken for truth values.", fix="Use the bitwise and.")
def logical_on_integers(lhs: Tensor, rhs: Tensor) -> Tensor:
    return _each(lambda a, b: bool(a and b), lhs, rhs)


@fault("STABLEHLO_SHIFT_LEFT", mistake="Every element is shifted by the first count.", fix="Read a count for each.")
def first_count_for_all(lhs: Tensor, rhs: Tensor) -> Tensor:
    return _each(lambda a, _: a << rhs.item, lhs, rhs)


@fault("STABLEHLO_SHIFT_LEFT", mistake="The sign bit stays as it was.", fix="Shift all bits, as of an unsigned number.")
def sign_kept(lhs: Tensor, rhs: Tensor) -> Tensor:
    low, high = limits(lhs.type)
    return _each(lambda a, count: (a << count & high) + low * (a < 0), lhs, rhs)


def _add_extreme(name: str, choose: Callable[..., Any]) -> None:
    @fault(name, mistake="The left operand stays unless the right one compares past it.", fix="Test for NaN and -0.")
    def left_unless_beaten(lhs: Tensor, rhs: Tensor) -> Tensor:
        return _each(choose, lhs, rhs)

    @fault(name, mistake="A NaN on the left gives the other operand, as C's fmax does.", fix="Return the NaN.")
    def left_nan_dropped(lhs: Tensor, rhs: Tensor) -> Tensor:
        unaffected(not (lhs.is_float and any(map(math.isnan, lhs.values))))
        return _each(lambda a, b: choose(b, a), lhs, rhs)

    @fault(name, mistake="Unsigned numbers are compared as signed ones.", fix="Give them a path of their own.")
    def compared_as_signed(lhs: Tensor, rhs: Tensor) -> Tensor:
        unaffected(not lhs.type.startswith("uint"))
        return _each(lambda a, b: choose(a, b, key=lambda value: wrap(value, lhs.type[1:])), lhs, rhs)

    @fault(name, mistake="Integers are compared by the sign of a difference that may wrap.", fix="Compare them.")
    def compared_by_difference(lhs: Tensor, rhs: Tensor) -> Tensor:
        unaffected(lhs.type not in ("int32", "int64"))
        return _each(lambda a, b: b + choose(wrap(a - b, lhs.type), 0), lhs, rhs)


_add_extreme("STABLEHLO_MAXIMUM", max)
_add_extreme("STABLEHLO_MINIMUM", min)
