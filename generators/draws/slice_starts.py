"""The starts of a StableHLO gather."""

from collections.abc import Sequence

import numpy as np

from opgold.spec.tensor import Array

from ..drawing import Drawing
from . import draw
from .values import subject


@draw
def slice_starts(d: Drawing, lasts: Sequence[int], axis: int, stray: int = 0, ordered: bool = False) -> Array:
    """Vectors along `axis`, from 0 to `lasts`. Some reach the last start, and some lie up to `stray` outside."""
    shape, rng = subject(d).shape, d.rng()
    batch, last = (*shape[:axis], *shape[axis + 1 :]), np.array(lasts)
    starts = rng.integers(0, last + 1, (int(np.prod(batch)), len(lasts)))
    starts = np.where(rng.random(starts.shape) < 0.15, last, starts)
    if stray:
        outside = np.where(rng.random(starts.shape) < 0.5, -stray, np.minimum(last + rng.choice([1, stray]), 2**31 - 1))
        starts = np.where(rng.random(starts.shape) < 0.4, outside, starts)
    if ordered:
        starts = starts[np.lexsort(starts.T[::-1])]
    return np.moveaxis(starts.reshape(*batch, len(lasts)), -1, axis).reshape(shape)
