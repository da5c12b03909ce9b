"""The operands of a detection post-process, as real numbers or as their codes."""

import numpy as np

from opgold.spec.tensor import Array

from ..drawing import Drawing
from . import draw
from .values import subject


def _held(d: Drawing, reals: Array) -> Array:
    tensor = subject(d)
    if not tensor.quant:
        return reals
    codes = np.round(reals / tensor.quant.scales[0]) + tensor.quant.zero_points[0]
    return np.asarray(codes.clip(tensor.element.low, tensor.element.high))


@draw
def crowded_anchors(d: Drawing, on_grid: bool) -> Array:
    """Centres and sizes within 1, of boxes that often overlap. On a grid, overlaps are simple fractions."""
    rng, pairs = d.rng(), (subject(d).shape[0], 2)
    field = d.pick([0.25, 0.75])
    if on_grid:
        centres, sides = rng.integers(0, 1 + round(4 * field), pairs) / 8, rng.choice([0.25, 0.5, 0.5, 0.5], pairs)
    else:
        centres, sides = rng.uniform(0.2, 0.2 + field, pairs), rng.uniform(0.2, 0.6, pairs)
    if len(sides) and d.chance(0.05):
        sides[rng.integers(len(sides)), rng.integers(2)] = 0
    return _held(d, np.hstack([centres, sides]))


@draw
def box_steps(d: Drawing, reach: float) -> Array:
    return _held(d, d.rng().uniform(-reach, reach, subject(d).shape))


@draw
def confidences(d: Drawing, levels: int, low: float) -> Array:
    """From `low` up to 1, in so many equal steps."""
    return _held(d, low + (1 - low) * d.rng().integers(0, levels, subject(d).shape) / levels)
