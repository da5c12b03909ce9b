"""The StableHLO ops on two operands of one shape."""

import math
import operator
from collections.abc import Callable
from typing import Any

from ..numbers import wrap
from ..registry import op
from ..tensor import Tensor


def _wrapping(operation: Callable[[Any, Any], Any], lhs: Tensor, rhs: Tensor) -> Tensor:
    results = map(operation, lhs.values, rhs.values)
    if lhs.type == "bool":
        return lhs.with_values(map(bool, results))
    return lhs.with_values(results if lhs.is_float else (wrap(result, lhs.type) for result in results))


@op("STABLEHLO_ADD")
def add(lhs: Tensor, rhs: Tensor) -> Tensor:
    return _wrapping(operator.add, lhs, rhs)


@op("STABLEHLO_MULTIPLY")
def multiply(lhs: Tensor, rhs: Tensor) -> Tensor:
    return _wrapping(operator.mul, lhs, rhs)


@op("STABLEHLO_AND")
def bitwise_and(lhs: Tensor, rhs: Tensor) -> Tensor:
    return _wrapping(operator.and_, lhs, rhs)


@op("STABLEHLO_SHIFT_LEFT")
def shift_left(lhs: Tensor, rhs: Tensor) -> Tensor:
    return _wrapping(operator.lshift, lhs, rhs)


def extreme(choose: Callable[..., Any], a: Any, b: Any) -> Any:
    if a != a or b != b:
        return math.nan
    return choose(a, b) if a != b else choose(a, b, key=lambda zero: math.copysign(1, zero))


@op("STABLEHLO_MAXIMUM")
def maximum(lhs: Tensor, rhs: Tensor) -> Tensor:
    return lhs.with_values(extreme(max, a, b) for a, b in zip(lhs.values, rhs.values))


@op("STABLEHLO_MINIMUM")
def minimum(lhs: Tensor, rhs: Tensor) -> Tensor:
    return lhs.with_values(extreme(min, a, b) for a, b in zip(lhs.values, rhs.values))
