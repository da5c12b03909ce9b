"""Sliding windows as views, with the axes [batch, *position, channel, *tap]."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from opgold.reference.neural.window import Axis
from opgold.spec.tensor import Array

from .registry import require


def windows(x: Array, axes: Sequence[Axis], fill: Any = 0) -> Array:
    require(all(axis.positions and min(axis.stride, axis.dilation) > 0 for axis in axes))
    if any(axis.overhang > 0 for axis in axes):
        padded = np.full((len(x), *(axis.size + max(axis.overhang, 0) for axis in axes), x.shape[-1]), fill, x.dtype)
        padded[:, *(slice(axis.before, axis.before + axis.size) for axis in axes)] = x
        x = padded
    return _view(x, [axis.positions for axis in axes], [axis.stride for axis in axes], axes)


def transposed_windows(x: Array, axes: Sequence[Axis]) -> Array:
    """For each index of the axes, the element of x whose window reads it with each tap, or 0."""
    require(x.shape[1:-1] == tuple(axis.positions for axis in axes))
    require(all(axis.size > 0 and min(axis.stride, axis.dilation) > 0 for axis in axes))
    starts = [axis.span - 1 - axis.before for axis in axes]
    spread = np.zeros((len(x), *(axis.size + axis.span - 1 for axis in axes), x.shape[-1]), x.dtype)
    spread[:, *(slice(at, at + axis.positions * axis.stride, axis.stride) for at, axis in zip(starts, axes))] = x
    view = _view(spread, [axis.size for axis in axes], [1] * len(axes), axes)
    return np.flip(view, tuple(range(-len(axes), 0)))


def _view(x: Array, positions: Sequence[int], strides: Sequence[int], axes: Sequence[Axis]) -> Array:
    batch, *space, channel = x.strides
    # A view past the array's end would read other memory.
    require(len(space) == len(axes))
    require(all((n - 1) * s + axis.span <= size for n, s, axis, size in zip(positions, strides, axes, x.shape[1:])))
    between_positions = (step * stride for step, stride in zip(space, strides))
    between_taps = (step * axis.dilation for step, axis in zip(space, axes))
    shape = (len(x), *positions, x.shape[-1], *(axis.kernel for axis in axes))
    return as_strided(x, shape, (batch, *between_positions, channel, *between_taps), writeable=False)
