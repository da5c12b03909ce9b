"""Mistakes in MAXIMUM and MINIMUM."""

import operator
from collections.abc import Callable
from typing import Any

from opgold.reference.numbers import wrap
from opgold.reference.tensor import Tensor
from opgold.reference.walk import elementwise

from ...fault import fault, unaffected


def _add_faults(name: str, beats: Callable[[Any, Any], bool]) -> None:
    @fault(name, mistake="Integers are compared by the sign of a difference that overflows.", fix="Compare directly.")
    def compared_by_subtraction(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.type not in ("int32", "int64"))
        return elementwise(lambda a, b: a if beats(wrap(a - b, x.type), 0) else b, out, x, y)

    @fault(name, mistake="int8 and uint8 share one loop.", fix="Compare each with its own signedness.")
    def bytes_compared_as_unsigned(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(x.type != "int8")
        return elementwise(lambda a, b: a if beats(a & 0xFF, b & 0xFF) else b, out, x, y)

    @fault(
        name,
        mistake="Floats are compared as integers, which reverses the order of two negative ones.",
        fix="Compare them as floats.",
    )
    def float_bits_compared(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        unaffected(not x.is_float)
        return elementwise(lambda a, b: a if beats(a, b) != (a < 0 and b < 0) else b, out, x, y)


_add_faults("MAXIMUM", operator.gt)
_add_faults("MINIMUM", operator.lt)
