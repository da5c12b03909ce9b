"""Rows of coordinates into a shape."""

import math
from collections.abc import Sequence

import numpy as np

from opgold.spec.expression import Rejected
from opgold.spec.tensor import Array

from ..drawing import Drawing
from ..patterns import LONG, PERIOD
from . import draw
from .values import subject


@draw
def coordinates(d: Drawing, extents: Sequence[int], distinct: bool = False, ordered: bool = False) -> Array:
    """As many rows as `self` holds, with a coordinate below each extent. The last position is often among them."""
    tensor, rng = subject(d), d.rng()
    if tensor.size == 0:
        return np.zeros(tensor.shape, int)
    reachable = [min(extent, tensor.element.high + 1) for extent in extents]
    count, total = tensor.size // len(extents), math.prod(reachable)
    if total < (count if distinct else 1):
        raise Rejected
    drawn = PERIOD if count > LONG and not distinct else count
    positions = rng.choice(total, drawn, replace=not distinct)
    if total - 1 not in positions and (total > 64 or rng.random() < 0.4):
        positions[rng.integers(drawn)] = total - 1
    positions = np.resize(np.sort(positions) if ordered else positions, count)
    return np.stack(np.unravel_index(positions, reachable), axis=-1).reshape(tensor.shape)
