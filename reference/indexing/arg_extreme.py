"""ARG_MAX and ARG_MIN. Of equal extremes, the first wins."""

from collections.abc import Callable
from typing import Any

from ..registry import op
from ..tensor import Tensor
from ..walk import from_start, groups


@op("ARG_MAX")
def arg_max(x: Tensor, axis: Tensor, *, out: Tensor) -> Tensor:
    return index_along(x, axis, out, lambda run: run.index(max(run)))


@op("ARG_MIN")
def arg_min(x: Tensor, axis: Tensor, *, out: Tensor) -> Tensor:
    return index_along(x, axis, out, lambda run: run.index(min(run)))


def index_along(x: Tensor, axis: Tensor, out: Tensor, choose: Callable[[list[Any]], int]) -> Tensor:
    at = from_start(axis.item, x.rank)
    return out.like(x.shape[:at] + x.shape[at + 1 :], map(choose, groups(x, [at])))
