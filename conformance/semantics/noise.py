"""The errors that a sound kernel may make in one output, as frozen samples."""

from typing import NamedTuple

import numpy as np

from opgold.goldens.format import Tolerance
from opgold.spec.tensor import Array, Tensor

_LEANINGS = {2: 1, 3: 1, 4: -1, 5: -1}
"""The samples in which all elements err to one side, as a biased kernel's do."""
_BY_CHANNEL = (6, 7)


class Allowed(NamedTuple):
    """For each element, in the tensor's shape."""

    error: Array
    lost: Array
    """It may be anything."""


def is_wide(sample: int) -> bool:
    """A wide sample has every element at its bound. The others are typical: a quarter of the elements are."""
    return sample % 2 == 0


def as_numbers(tensor: Tensor) -> Array:
    with np.errstate(invalid="ignore"):
        return tensor.view().astype(np.complex128 if tensor.element.family == "complex" else np.float64)


def allowed_errors(tensor: Tensor, tolerance: Tolerance, profile: str) -> Allowed:
    bound = getattr(tolerance, profile)
    if not bound or not (bound.relative or bound.beyond or tolerance.magnitudes):
        return Allowed(*(np.broadcast_to(each, tensor.shape) for each in (bound.absolute if bound else 0.0, False)))
    sizes = np.abs(as_numbers(tensor))
    with np.errstate(all="ignore"):
        errors = bound.absolute + bound.relative * sizes
        if tolerance.magnitudes:
            magnitudes = np.frombuffer(tolerance.magnitudes, np.float32).astype(np.float64).reshape(tensor.shape)
            errors, sizes = errors + bound.per_magnitude * magnitudes, np.fmax(sizes, magnitudes)
        return Allowed(np.where(np.isfinite(errors), errors, 0), np.asarray(sizes > (bound.beyond or np.inf)))


def random_bytes(shape: tuple[int, ...], *seed: int) -> Array:
    """numpy keeps a bit generator's raw stream the same in every release."""
    size = int(np.prod(shape))
    return np.random.PCG64(seed).random_raw(size // 8 + 1).view(np.uint8)[:size].reshape(shape)


def signs(shape: tuple[int, ...], *seed: int) -> Array:
    return np.asarray((random_bytes(shape, *seed) & 1).astype(np.int8) * 2 - 1)


def noise(tensor: Tensor, allowed: Allowed, sample: int, seed: int) -> Array:
    values = tensor.view()
    sides = _LEANINGS.get(sample) or signs(tensor.shape[-1:] if sample in _BY_CHANNEL else tensor.shape, seed, sample)
    if is_wide(sample):
        return np.where(allowed.lost, np.inf, sides * allowed.error)
    erring = random_bytes(tensor.shape, seed, sample, 1) < 64
    if tensor.quant and values.size > 64:
        # The least and the greatest code are as a rule clamped, and then seldom wrong.
        erring = erring & (values != values.min()) & (values != values.max())
    return np.asarray(sides * erring * allowed.error)


def moved(tensor: Tensor, by: Array) -> Tensor:
    """Within its type, and not below zero if no element is: an activation's clamp is exact."""
    values, element = as_numbers(tensor), tensor.element
    with np.errstate(all="ignore"):
        if element.family == "complex":
            return tensor.holding(values + by)
        zero = tensor.quant.zero_points[0] if tensor.quant else 0
        floor = zero if values.min(initial=zero) >= zero else -np.inf if element.epsilon else element.low
        shifted = np.clip(values + by, floor, np.inf if element.epsilon else element.high)
    return tensor.holding(np.where(by == 0, tensor.view(), shifted.astype(tensor.dtype)))
