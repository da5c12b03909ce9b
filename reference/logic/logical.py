"""LOGICAL_AND, LOGICAL_OR and LOGICAL_NOT."""

import operator

from ..registry import op
from ..tensor import Tensor
from ..walk import elementwise


@op("LOGICAL_AND")
def logical_and(x: Tensor, y: Tensor) -> Tensor:
    return elementwise(operator.and_, x, x, y)


@op("LOGICAL_OR")
def logical_or(x: Tensor, y: Tensor) -> Tensor:
    return elementwise(operator.or_, x, x, y)


@op("LOGICAL_NOT")
def logical_not(x: Tensor) -> Tensor:
    return elementwise(operator.not_, x, x)
