"""Reducing over a set of axes, and the reducers that only pick: REDUCE_MAX, REDUCE_MIN, REDUCE_ALL and REDUCE_ANY."""

from collections.abc import Callable
from typing import Any

from ..registry import op
from ..tensor import Tensor
from ..walk import from_start, groups
from .folds import greatest, least


def axis_set(x: Tensor, axis: Tensor) -> set[int]:
    """Order and repeats mean nothing, and a scalar has no axis to reduce."""
    return {from_start(named, x.rank) for named in axis.values} if x.rank else set()


def reduce(combine: Callable[[list[Any]], Any], x: Tensor, axis: Tensor, keep_dims: bool, out: Tensor) -> Tensor:
    """Combines each group of elements whose indices differ only along the named axes."""
    axes = axis_set(x, axis)
    shape = [1 if index in axes else dim for index, dim in enumerate(x.shape) if keep_dims or index not in axes]
    return out.like(shape, map(combine, groups(x, axes)))


@op("REDUCE_MAX")
def reduce_max(x: Tensor, axis: Tensor, *, keep_dims: bool) -> Tensor:
    return reduce(lambda group: greatest(group, x.type), x, axis, keep_dims, x)


@op("REDUCE_MIN")
def reduce_min(x: Tensor, axis: Tensor, *, keep_dims: bool) -> Tensor:
    return reduce(lambda group: least(group, x.type), x, axis, keep_dims, x)


@op("REDUCE_ALL")
def reduce_all(x: Tensor, axis: Tensor, *, keep_dims: bool) -> Tensor:
    return reduce(all, x, axis, keep_dims, x)


@op("REDUCE_ANY")
def reduce_any(x: Tensor, axis: Tensor, *, keep_dims: bool) -> Tensor:
    return reduce(any, x, axis, keep_dims, x)
