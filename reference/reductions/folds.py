"""Ways to combine a group of elements of one type into one. Each has an answer for an empty group."""

import math
from collections.abc import Callable
from typing import Any, TypeAlias

from ..numbers import limits, sum_in_order, wrap

Fold: TypeAlias = Callable[[list[Any], str], Any]

FLOAT32_MAX = (2 - 2**-23) * 2.0**127


def finite_range(kind: str) -> tuple[float, float]:
    return (-FLOAT32_MAX, FLOAT32_MAX) if "float" in kind else limits(kind)


def total(group: list[Any], kind: str) -> Any:
    return sum_in_order(group) if "float" in kind else wrap(sum(group), kind)


def product(group: list[Any], kind: str) -> Any:
    return math.prod(group) if "float" in kind else wrap(math.prod(group), kind)


def greatest(group: list[Any], kind: str) -> Any:
    return max(group) if group else finite_range(kind)[0]


def least(group: list[Any], kind: str) -> Any:
    return min(group) if group else finite_range(kind)[1]


def greatest_from_finite(group: list[Any], kind: str) -> Any:
    """The answer for an empty group takes part in every group, so −∞ is never the result."""
    return max([finite_range(kind)[0], *group])


def least_from_finite(group: list[Any], kind: str) -> Any:
    return min([finite_range(kind)[1], *group])
