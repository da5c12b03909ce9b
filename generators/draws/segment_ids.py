"""Ids and indices that sort slices into groups."""

import math
from collections.abc import Sequence

import numpy as np

from opgold.spec.tensor import Array

from ..drawing import Drawing
from ..patterns import PERIOD
from . import draw


@draw
def run_ids(d: Drawing, count: int, step_chance: float) -> list[int]:
    """Ids that start at 0 and either repeat or rise by 1."""
    steps = np.resize(d.rng().random(PERIOD) < step_chance, count)
    steps[:1] = False
    return list(np.cumsum(steps).tolist())


@draw
def scattered_ids(d: Drawing, count: int, segments: int, dropped: float) -> list[int]:
    """Ids below `segments` in no order, the last among them more often than by chance; a share is negative."""
    rng = d.rng()
    ids = rng.choice([*rng.integers(0, max(segments, 1), count + 2), segments - 1], PERIOD)
    negative = rng.choice([-1, -1, -2, -segments - 1, -(1 << 31)], PERIOD)
    return list(np.resize(np.where(rng.random(PERIOD) < (dropped if segments else 1), negative, ids), count).tolist())


@draw
def sparse_positions(d: Drawing, dense_shape: Sequence[int], count: int) -> Array:
    """The indices of `count` different elements of a tensor, in row-major order, one row each."""
    flat = np.sort(d.rng().choice(math.prod(dense_shape), count, replace=False))
    return np.stack(np.unravel_index(flat, dense_shape), axis=-1)
