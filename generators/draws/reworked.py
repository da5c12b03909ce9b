"""Values of a pattern, reworked for ops that look for zeros, repeats, an order or bits."""

import numpy as np

from opgold.spec.tensor import Array

from ..drawing import Drawing
from ..patterns import LONG, PERIOD
from . import draw


def _mask(d: Drawing, values: Array, share: float) -> Array:
    return np.resize(d.rng().random(PERIOD if values.size > LONG else values.size) < share, values.shape)


@draw
def partly_zeroed(d: Drawing, values: Array) -> Array:
    """About half of them, nearly all, none or all. Long tensors keep their last element, which narrow counters miss."""
    values = np.asarray(values)
    if values.size > LONG:
        zeroed = _mask(d, values, 0.98)
        zeroed.flat[-1] = False
    else:
        zeroed = _mask(d, values, d.pick([0.5, 0.85, 0, 1], [10, 2, 1, 1]))
    return np.where(zeroed, np.zeros_like(values), values)


@draw
def with_repeats(d: Drawing, values: Array) -> Array:
    """Some or none of them are replaced by others among them."""
    if values.size > LONG:
        return values
    replaced = _mask(d, values, d.pick([0.4, 0], [2, 1]))
    return np.where(replaced, d.rng().choice(values.ravel(), values.shape), values)


@draw
def without_nan(d: Drawing, values: Array) -> Array:
    """Each NaN becomes an infinity, so that an op which leaves NaN undefined wastes no draw."""
    return np.where(values != values, d.pick([np.inf, -np.inf]), values) if values.dtype.kind == "f" else values


@draw
def with_stray(d: Drawing, values: Array, stray: int) -> Array:
    """One of them, if there is any, is replaced."""
    changed = values.astype(np.int64)
    if changed.size:
        changed.flat[d.between(0, changed.size - 1)] = stray
    return changed


@draw
def with_nan_payload(d: Drawing, values: Array) -> Array:
    """One of these floats, if there is any, becomes a NaN of either sign, quiet or signalling, with low bits set."""
    bits = values.copy().view(f"u{values.itemsize}")
    if bits.size:
        special = np.array(d.pick([np.nan, np.inf, -np.inf]), values.dtype).view(bits.dtype)
        bits.flat[d.between(0, bits.size - 1)] = int(special) | d.between(1, 63)
    return bits.view(values.dtype)
