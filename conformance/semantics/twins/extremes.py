"""The greatest or least element of each group."""

import numpy as np

from opgold.spec.tensor import Array

from .chunks import groups_at


def extremes(pick: np.ufunc, groups: Array, rank: int) -> Array:
    """Over all but the first `rank` axes. Of 0 and −0 the first wins, as in Python; numpy leaves that to the CPU."""
    groups = groups[None]
    picked = np.array(pick.reduce(groups, tuple(range(rank + 1, groups.ndim))))
    if picked.dtype.kind == "f":
        for index, (rows,) in groups_at([groups], picked == 0):
            picked[index] = rows[np.arange(len(rows)), (rows == 0).argmax(1)]
    return np.asarray(picked[0])
