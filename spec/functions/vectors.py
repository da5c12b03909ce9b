"""numpy vectors, for a condition on every element or group of a large tensor.

Arithmetic and one comparison apply to each element, `&` and `|` join conditions, and `any`, `all` and `sum` fold them.
"""

from collections.abc import Callable, Sequence
from typing import Any

from ..elements import Elements, floats_of
from ..tensor import Array
from . import function

Groups = Sequence[Sequence[Any]]


def _per_group(measure: Callable[[Array], Any], groups: Groups) -> Array:
    """`measure` takes a table with a row for each group. Groups in a list may differ in length."""
    import numpy as np

    if isinstance(groups, Elements):
        return np.asarray(measure(groups.array))
    return np.array([measure(np.array([group]))[0] for group in groups])


@function
def each(numbers: Sequence[Any]) -> Array:
    """In float64."""
    return floats_of(numbers)


@function
def lengths(groups: Groups) -> Array:
    import numpy as np

    return _per_group(lambda table: np.full(len(table), table.shape[1]), groups)


@function
def totals(groups: Groups) -> Array:
    """Of integers, in int64."""
    return _per_group(lambda table: table.sum(1, "int64"), groups)


@function
def maxima(groups: Groups) -> Array:
    return _per_group(lambda table: table.max(1), groups)


@function
def minima(groups: Groups) -> Array:
    return _per_group(lambda table: table.min(1), groups)


@function
def column(groups: Groups, index: int) -> Array:
    return _per_group(lambda table: table[:, index], groups)


@function
def counts_in(groups: Groups, value: Any) -> Array:
    """How often each group holds the value; with `axis_groups`, it may be a vector with a value for each group."""
    import numpy as np

    return _per_group(lambda table: (table == np.reshape(value, (-1, 1))).sum(1), groups)
