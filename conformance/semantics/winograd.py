"""The error of a 3×3 convolution by Winograd's method, in which every input of a tile reaches each of its outputs."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.lib.stride_tricks import sliding_window_view

from opgold.spec.case import Case
from opgold.spec.tensor import Array
from opgold.spec.types import ElementType

_REACH = 6
"""In F(6×6, 3×3), how far from an output its tile's inputs can lie."""
_FLOAT32_ULPS = 64
_FLOAT32_GROWTH = 256
_MAX_RATIO = 32


class Tiles(NamedTuple):
    magnitudes: Array
    """Each output's sum over its tile, divided by `ratio`, so that one array also serves the direct sum's bound."""
    ratio: float
    channels: float

    def error(self, element: ElementType) -> float:
        """Per unit of magnitude. Half is allowed F(4×4, 3×3) at most. Over many channels, tiles even out."""
        if element.bits == 16:
            return element.epsilon * (6 + 8 * math.sqrt(self.ratio / self.channels))
        return element.epsilon * self.ratio * _FLOAT32_ULPS

    def headroom(self, element: ElementType) -> float:
        """How far a transformed value can outgrow the magnitude."""
        return 1 if element.bits == 16 else self.ratio * _FLOAT32_GROWTH


def tiles(tile_sums: Array, direct_sums: Array, channels: float) -> Tiles:
    over_tiles, direct = (float(sums.sum(dtype=np.float64)) for sums in (tile_sums, direct_sums))
    ratio = round(min(max(over_tiles / direct, 1), _MAX_RATIO), 1) if 0 < direct < math.inf else 1
    return Tiles(tile_sums / ratio, ratio, channels)


def over_tiles(case: Case, positions: Sequence[int], image: Array, weights: Array) -> Case:
    """A 1×1 convolution: each channel's nine weights together, times its greatest input within reach.

    `image` and `weights` are absolute values, and `positions` their places among the inputs.
    """
    for axis in (1, 2):
        margin = _REACH + (case.outputs[0].shape[axis] - image.shape[axis]) // 2
        padded = np.pad(image, [(margin, margin) if at == axis else (0, 0) for at in range(4)])
        image = np.moveaxis(sliding_window_view(padded, 2 * _REACH + 1, axis), -1, 0).max(axis=0)
    with np.errstate(over="ignore"):
        changed = dict(zip(positions, (image, weights.sum(axis=(1, 2), keepdims=True, dtype=np.float64))))
    # A bias is added after the transforms, so they do not magnify its rounding.
    inputs = (
        tensor.holding(changed.get(at, np.zeros(tensor.shape))) if tensor and tensor.element.epsilon else tensor
        for at, tensor in enumerate(case.inputs)
    )
    return replace(case, inputs=tuple(inputs))
