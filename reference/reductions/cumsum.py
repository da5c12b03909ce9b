"""CUMSUM."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any

from ..numbers import wrap
from ..registry import op
from ..tensor import Tensor
from ..walk import from_start, groups, permute


@op("CUMSUM")
def cumsum(x: Tensor, axis: Tensor, *, exclusive: bool, reverse: bool) -> Tensor:
    """Each element becomes the sum of those before it (after it, in reverse) and, unless exclusive, itself."""
    direction = -1 if reverse else 1

    def running_sums(line: list[Any]) -> list[Any]:
        sums = list(accumulate(line[::direction], initial=0))
        return (sums[:-1] if exclusive else sums[1:])[::direction]

    result = map_lines(running_sums, x, axis.item)
    return result if x.is_float else result.with_values(wrap(value, x.type) for value in result.values)


def map_lines(change: Callable[[list[Any]], list[Any]], x: Tensor, axis: int) -> Tensor:
    """Replaces each line of elements along the axis."""
    axis = from_start(axis, x.rank)
    axis_last = [other for other in range(x.rank) if other != axis] + [axis]
    values = [value for line in groups(x, [axis]) for value in change(line)]
    changed = x.like([x.shape[index] for index in axis_last], values)
    return permute(changed, [axis_last.index(index) for index in range(x.rank)])
