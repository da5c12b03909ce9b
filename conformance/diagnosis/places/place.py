"""A named part of each sample's output."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from opgold.spec.tensor import Array

from ..samples import Sample

MIN_DENSITY = 0.4
"""Of a place's elements, the share that must be wrong, unless it lies along a named axis or is narrow."""


class Ruler(NamedTuple):
    """A way to number an output's elements: by one axis, or by several together."""

    steps: Array
    """It broadcasts to the output."""
    length: int


class Place(NamedTuple):
    words: str
    masks: list[Array]
    """For each sample."""
    least_density: float = 0
    rulers: Sequence[Ruler] = ()
    most_gapped: tuple[float, float] = (1, 1)
    """The share of the samples in which a stretch of it may be right: at one of its ends, and anywhere."""
    is_borne_out: bool = True
    """If not, it holds the wrong elements, but they fill too little of it for it to be stated."""


def density(samples: Sequence[Sample], masks: Sequence[Array]) -> float:
    return float(np.mean([sample.bad.sum() / mask.sum() for sample, mask in zip(samples, masks)]))


def grid_of(shape: Sequence[int]) -> list[Array]:
    return [*np.indices(shape, sparse=True)]
