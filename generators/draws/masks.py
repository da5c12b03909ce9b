"""Rows with an attention mask."""

import numpy as np

from opgold.spec.tensor import Array

from ..drawing import Drawing
from . import draw
from .values import data


@draw
def masked_data(d: Drawing) -> Array:
    """Floats of which about a third are −∞, but never the greatest of a row."""
    values = data(d).copy()
    hidden = d.rng().random(values.shape) < 1 / 3
    values[hidden & (values < values.max(axis=-1, keepdims=True, initial=-np.inf))] = -np.inf
    return values
