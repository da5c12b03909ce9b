"""Mistakes in the six comparisons."""

import operator
from collections.abc import Callable
from math import copysign, isnan
from typing import Any

from opgold.reference.logic.comparisons import RELATIONS, dequantized
from opgold.reference.numbers import round_away, saturate, wrap
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ...fault import fault, unaffected

Relation = Callable[[Any, Any], bool]


def _add_common_faults(name: str, relation: Relation) -> None:
    @fault(name, mistake="Quantized codes are compared as they are.", fix="Compare the numbers that they stand for.")
    def codes_compared(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.quant == y.quant)
        return elementwise(relation, out, x, y)

    @fault(
        name,
        mistake="The second operand is requantized like the first, which rounds and saturates it.",
        fix="Compare on a scale that is fine and wide enough for both.",
    )
    def second_requantized_to_first(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.quant == y.quant)
        codes = (saturate(round_away(real / x.scale) + x.zero_point, x.type) for real in dequantized(y).values)
        return elementwise(relation, out, x, y.with_values(codes))

    @fault(name, mistake="Floats within 1e-6 of each other count as equal.", fix="Compare exactly.")
    def close_floats_count_as_equal(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(not x.is_float)
        return elementwise(lambda a, b: relation(0, 0) if abs(a - b) < 1e-6 else relation(a, b), out, x, y)

    @fault(name, mistake="−0 counts as less than +0.", fix="Compare floats as numbers, not by their bits.")
    def zeros_told_apart(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(not x.is_float)
        return elementwise(
            lambda a, b: relation(copysign(1, a), copysign(1, b)) if a == b else relation(a, b), out, x, y
        )

    @fault(
        name,
        mistake="A NaN gives the opposite answer, as when the comparison is derived from another one.",
        fix="With a NaN, NOT_EQUAL is true and the other five are false.",
    )
    def nan_answer_inverted(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(not x.is_float)
        return elementwise(lambda a, b: relation(a, b) != (isnan(a) or isnan(b)), out, x, y)


def _add_order_faults(name: str, relation: Relation) -> None:
    @fault(name, mistake="Equal elements give the opposite answer.", fix="Check < against ≤, and > against ≥.")
    def tie_answer_inverted(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        return elementwise(lambda a, b: relation(a, b) != (a == b), out, dequantized(x), dequantized(y))

    @fault(name, mistake="Integers are compared by the sign of a difference that overflows.", fix="Compare directly.")
    def compared_by_subtraction(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.type not in ("int32", "int64"))
        return elementwise(lambda a, b: relation(wrap(a - b, x.type), 0), out, x, y)


def _add_string_faults(name: str, relation: Relation) -> None:
    @fault(name, mistake="Strings are compared up to the shorter one's length.", fix="Compare the lengths too.")
    def prefix_counts_as_equal(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.type != "string")
        return elementwise(lambda a, b: relation(a[: len(b)], b[: len(a)]), out, x, y)

    @fault(name, mistake="Strings are compared up to their first zero byte.", fix="Use their lengths and memcmp().")
    def strings_end_at_zero_byte(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.type != "string")
        return elementwise(lambda a, b: relation(a.split(b"\0")[0], b.split(b"\0")[0]), out, x, y)


for _name, _relation in RELATIONS.items():
    _add_common_faults(_name, _relation)
    (_add_string_faults if _relation in (operator.eq, operator.ne) else _add_order_faults)(_name, _relation)
