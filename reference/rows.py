"""Ops that work on each row along the last axis by itself."""

from collections.abc import Callable
from typing import Any

from .tensor import Tensor


def by_rows(function: Callable[[list[Any]], list[Any]], x: Tensor, out: Tensor) -> Tensor:
    """The function returns a row of the same length, and never sees an empty one."""
    return out.like(x.shape, [value for row in x.rows() if row for value in function(row)])
