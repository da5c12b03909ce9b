"""The six comparisons. They compare the numbers that the elements stand for."""

import operator
from collections.abc import Callable
from typing import Any

from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise

RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    "EQUAL": operator.eq,
    "NOT_EQUAL": operator.ne,
    "LESS": operator.lt,
    "LESS_EQUAL": operator.le,
    "GREATER": operator.gt,
    "GREATER_EQUAL": operator.ge,
}


def dequantized(x: Tensor) -> Tensor:
    """Exact: a 17-bit integer times a float32 fits a float64."""
    if not x.quant:
        return x
    scale, zero_point = x.scale, x.zero_point
    return Tensor("float64", x.shape, [(code - zero_point) * scale for code in x.values])


def _comparison(relation: Callable[[Any, Any], bool]) -> Callable[..., Tensor]:
    def compare(x: Tensor, y: Tensor, *, out: Tensor) -> Tensor:
        return elementwise(relation, out, dequantized(x), dequantized(y))

    return compare


for _name, _relation in RELATIONS.items():
    op(_name)(_comparison(_relation))
