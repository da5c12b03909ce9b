"""Python's folds, which leave a long sequence or a vector to numpy."""

import builtins
from collections.abc import Iterable
from typing import Any

from ..elements import Elements, distinct_of
from ..tensor import Array
from . import function


def _vector(sequence: Any) -> "Array | None":
    array = sequence.array if isinstance(sequence, Elements) else sequence
    return array if getattr(array, "ndim", 0) == 1 and array.size else None


def _extreme(vector: Array, greatest: bool) -> Any:
    """As in Python, a NaN wins only where it comes first."""
    import numpy as np

    first = vector[0].item()
    return first if first != first else (np.fmax if greatest else np.fmin).reduce(vector).item()


@function
def max_(first: Any, *others: Any, **options: Any) -> Any:
    vector = None if others else _vector(first)
    return builtins.max(first, *others, **options) if vector is None else _extreme(vector, greatest=True)


@function
def min_(first: Any, *others: Any, **options: Any) -> Any:
    vector = None if others else _vector(first)
    return builtins.min(first, *others, **options) if vector is None else _extreme(vector, greatest=False)


@function
def any_(sequence: Iterable[Any]) -> bool:
    vector = _vector(sequence)
    return builtins.any(sequence) if vector is None else bool(vector.any())


@function
def all_(sequence: Iterable[Any]) -> bool:
    vector = _vector(sequence)
    return builtins.all(sequence) if vector is None else bool(vector.all())


@function
def sum_(sequence: Iterable[Any], start: Any = 0) -> Any:
    import numpy as np

    vector = _vector(sequence)
    if vector is None:
        return builtins.sum(sequence, start)
    if vector.dtype.kind == "f":
        with np.errstate(all="ignore"):
            return start + vector.sum(dtype=np.float64).item()
    return start + int(vector.sum(dtype=np.int64 if vector.itemsize < 8 else object))


@function
def set_(sequence: Iterable[Any] = ()) -> set[Any]:
    vector = _vector(sequence)
    return set(sequence if vector is None else distinct_of(vector).tolist())
