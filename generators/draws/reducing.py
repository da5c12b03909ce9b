"""Elements that still say something once a whole group of them is combined into one."""

import math
from collections.abc import Sequence

import numpy as np

from opgold.spec.tensor import Array, Tensor

from ..drawing import Drawing
from . import draw
from .values import data, subject

_EXPONENT_BUDGET = 120
"""Just inside float32's normal range."""
_FAR_END = 8


def _drowns_far_end(tensor: Tensor, depth: int) -> bool:
    """Whether groups are so deep that the elements past 64 KiB, which a narrow offset misses, would not show."""
    return depth > 256 and tensor.size * tensor.element.width > 1 << 16


def _at_far_end(values: Array, neutral: int) -> Array:
    flat = values.flatten()
    flat[:-_FAR_END] = neutral
    return flat.reshape(values.shape)


@draw
def addends(d: Drawing, depth: int) -> Array:
    """The pattern's values, small enough for any `depth` of them to be added in their own type."""
    tensor = subject(d)
    is_float = tensor.element.family == "float"
    if _drowns_far_end(tensor, depth):
        return _at_far_end(addends(d, _FAR_END), tensor.quant.zero_points[0] if tensor.quant else 0)
    if tensor.quant or depth < 2 or (is_float and d["pattern"] == "specials"):
        return data(d)
    bound = tensor.element.high // (2 * depth if is_float else depth)
    return data(d, -bound, bound)


@draw
def factors(d: Drawing, depth: int) -> Array:
    """Values of which `depth` multiply to something that neither overflows nor vanishes."""
    tensor, rng = subject(d), d.rng()
    element = tensor.element
    if _drowns_far_end(tensor, depth):
        return _at_far_end(np.resize([1, 2, 1, 3], tensor.shape), 1)
    if depth < (4 if tensor.quant else 2):
        return data(d)
    if tensor.quant:
        scale, zero_point = tensor.quant.scales[0], tensor.quant.zero_points[0]
        steps = np.exp(rng.uniform(-1, 1, tensor.shape) / math.sqrt(depth)) / scale * rng.choice([-1, 1], tensor.shape)
        fits = (element.low <= zero_point + steps) & (zero_point + steps <= element.high)
        return np.asarray(np.clip(np.rint(zero_point + np.where(fits, steps, -steps)), element.low, element.high))
    if element.family == "float":
        values = data(d).astype(np.float64)
        ordinary = np.isfinite(values) & (values != 0)
        widest = float(np.abs(np.log2(np.abs(values[ordinary]))).max(initial=1))
        return np.asarray(np.copysign(np.abs(values) ** min(1, _EXPONENT_BUDGET / depth / widest), values))
    large_factors = min(depth, 4)
    bound = int(element.high ** (1 / large_factors))
    values = data(d, -bound, bound, nonzero=depth > large_factors or d.chance(0.6))
    if depth == large_factors:
        return values
    units = rng.choice([-1, 1] if element.low else [1], tensor.shape)
    return np.where(rng.random(tensor.shape) < 2 / depth, values, units)


@draw
def needles(d: Drawing, needle: bool, axes: Sequence[int]) -> Array:
    """Booleans whose groups along `axes` hold `needle` never, once or twice, often at one of their ends."""
    tensor, rng = subject(d), d.rng()
    if not tensor.size or d.chance(0.1):
        return data(d)
    order = sorted(range(len(tensor.shape)), key=lambda axis: axis in axes)
    depth = math.prod(tensor.shape[axis] for axis in set(axes))
    groups = np.full((tensor.size // depth, depth), not needle)
    if _drowns_far_end(tensor, depth):
        groups[-1, -1] = needle
    else:
        rows = np.flatnonzero(rng.random(len(groups)) < 0.6)
        for chosen in (rows, rows[rng.random(len(rows)) < 0.2]):
            places = [0, depth - 1, depth - 1, *rng.integers(0, depth, 3)]
            groups[chosen, rng.choice(places, len(chosen))] = needle
    return groups.reshape([tensor.shape[axis] for axis in order]).transpose(np.argsort(order))
