"""Boxes for non-max suppression."""

import math

import numpy as np

from opgold.spec.tensor import Array

from ..drawing import Drawing
from ..patterns import LONG
from . import draw


@draw
def crowded_boxes(d: Drawing, count: int, on_grid: bool) -> Array:
    """Boxes that often overlap, some with their corners swapped. On a grid, overlaps are simple fractions."""
    rng = d.rng()
    field = 1 + math.sqrt(min(count, 100)) * d.pick([0.5, 0.1, 1])
    starts: Array
    sides: Array
    if on_grid:
        starts, sides = rng.integers(0, math.ceil(field), (count, 2)), rng.choice([1, 2, 2, 4], (count, 2))
    else:
        starts, sides = rng.uniform(0, field, (count, 2)), rng.uniform(1, 3, (count, 2))
    if count > LONG or (count > 1 and d.chance(0.1)):
        # A duplicate at the far end, where a narrow offset would read other boxes.
        starts[-2], sides[-2] = starts[-1], sides[-1]
    if count and d.chance(0.04):
        sides[rng.integers(count), rng.integers(2)] = 0
    flipped = rng.random((count, 2)) < d.pick([0, 0.3])
    corners = np.hstack([starts + sides * flipped, starts + sides * ~flipped])
    return np.asarray((corners - d.pick([0, 2])) * d.pick([1, 0.125] if on_grid else [1, 0.125, 100]))
