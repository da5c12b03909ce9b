"""Long sequences of numbers that spec expressions treat as lists, while numpy does the walking."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from .tensor import Array

LONGEST_LIST = 256
"""Up to about here, a list is quicker than numpy's cost per call."""


class Elements(Sequence[Any]):
    """A read-only list of numbers, or of rows of them."""

    def __init__(self, array: Array) -> None:
        self.array = array

    def __len__(self) -> int:
        return len(self.array)

    def __getitem__(self, key: Any) -> Any:
        part = self.array[key]
        return listed(part) if part.ndim else part.item()

    def __iter__(self) -> Iterator[Any]:
        has_long_rows = self.array.ndim > 1 and self.array.shape[1] > LONGEST_LIST
        return map(Elements, self.array) if has_long_rows else iter(self.array.tolist())

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        import numpy as np

        # As wide as numpy makes a list of Python's numbers.
        wide = self.array.dtype if self.array.itemsize == 8 else type(self.array.dtype.type().item())
        return np.array(self.array, wide if dtype is None else dtype, copy=copy)

    def __repr__(self) -> str:
        return repr(self.array.tolist())

    def __contains__(self, value: object) -> bool:
        return self.count(value) > 0

    def count(self, value: Any) -> int:
        import numpy as np

        if self.array.ndim > 1 or not _compares_exactly(self.array, value):
            return list(self).count(value)
        # numpy would round a plain Python number to the array's type.
        return int(np.count_nonzero(self.array == (np.float64(value) if self.array.dtype.kind == "f" else value)))

    def __eq__(self, other: object) -> bool:
        import numpy as np

        if isinstance(other, Elements):
            same = np.array_equal(self.array, other.array)
            # Against floats, numpy rounds 64-bit integers.
            if not same or self.array.dtype == other.array.dtype or abs(self.array.astype(float)).max() < 2**53:
                return same
        return isinstance(other, list | Elements) and len(self) == len(other) and list(self) == list(other)

    def __add__(self, other: Sequence[Any]) -> Sequence[Any]:
        return _joined(self, other)

    def __radd__(self, other: Sequence[Any]) -> Sequence[Any]:
        return _joined(other, self)


def listed(array: Array) -> Sequence[Any]:
    """An array as expressions see it."""
    return Elements(array) if array.size > LONGEST_LIST and array.dtype.kind in "biuf" else list(array.tolist())


def floats_of(numbers: Iterable[Any]) -> Array:
    import numpy as np

    with np.errstate(invalid="ignore"):
        return np.asarray(numbers if isinstance(numbers, Sequence | np.ndarray) else list(numbers), np.float64)


def distinct_of(array: Array) -> Array:
    """In rising order. Each NaN counts, as in a set."""
    import numpy as np

    flat = array.ravel()
    if flat.dtype.kind in "iu" and flat.itemsize <= 2:
        least = np.iinfo(flat.dtype).min
        return np.flatnonzero(np.bincount(np.subtract(flat, least, dtype=np.intp))) + least
    ordered = np.sort(flat)
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


def _compares_exactly(array: Array, value: object) -> bool:
    if array.dtype.kind in "iu" and isinstance(value, int):
        return True
    return isinstance(value, int | float) and not 2**53 <= abs(value) < 2**64


def _joined(first: Sequence[Any], second: Sequence[Any]) -> Sequence[Any]:
    import numpy as np

    parts = [np.asarray(first), np.asarray(second)]
    if all(part.ndim == 1 and part.size and part.dtype.kind in "iuf" for part in parts):
        joined = np.concatenate(parts)
        # Integers that join floats may be rounded.
        if joined.dtype.kind != "f" or all(
            part.dtype.kind == "f" or abs(floats_of(part)).max() < 2**53 for part in parts
        ):
            return listed(joined)
    return [*first, *second]
