"""Asks the reference once for each integer that occurs."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opgold.spec.tensor import Array

_WIDEST_TABLE = 1 << 17


def looked_up(entries_of: Callable[[list[int]], Any], keys: Array) -> Array:
    """`entries_of` is given the distinct keys, in rising order. An entry that is a tuple adds a last axis."""
    least, greatest = int(keys.min()), int(keys.max())
    if greatest - least > min(_WIDEST_TABLE, 16 * keys.size):
        distinct, places = np.unique(keys, return_inverse=True)
        return np.asarray(np.array(entries_of(distinct.tolist()), np.int64)[places.reshape(keys.shape)])
    places = np.subtract(keys, least, dtype=np.intp)
    present = np.flatnonzero(np.bincount(places.ravel()))
    entries = np.array(entries_of((present + least).tolist()), np.int64)
    table = np.zeros((greatest - least + 1, *entries.shape[1:]), np.int64)
    table[present] = entries
    return np.asarray(table[places])


def tabulated(function: Callable[[int], Any], keys: Array) -> Array:
    return looked_up(lambda distinct: list(map(function, distinct)), keys)
