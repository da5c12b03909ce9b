"""Values that suit an arithmetic op: small enough for the result to fit, away from zero, or whole."""

import numpy as np

from opgold.spec.tensor import Array

from ..drawing import Drawing
from . import draw
from .values import data, subject


@draw
def within_shares(d: Drawing, low: float, high: float) -> Array:
    """Between those shares of the type's limits. A share of ±1 leaves that side open, to infinities too."""
    limit = subject(d).element.high
    least, most = (None if abs(share) == 1 else type(limit)(limit * share) for share in (low, high))
    return data(d, least, most)


@draw
def within_root(d: Drawing, power: float, negative: bool = True, specials: bool = True) -> Array:
    """No larger than that power of the type's limit. A power of 1 sets no bound."""
    limit = subject(d).element.high
    bound = type(limit)(limit**power)
    return data(d) if power == 1 else data(d, -bound if negative else 0, bound, specials=specials)


@draw
def clear_of_zero(d: Drawing, values: Array, margin: float) -> Array:
    """Those nearer than `margin` to zero, or to the zero point, move outwards by it, on a side that has room."""
    tensor = subject(d)
    zero = tensor.quant.zero_points[0] if tensor.quant else 0
    offsets = values.astype(np.float64) - zero
    close = abs(offsets) < margin
    upwards = (offsets >= 0) | (zero - 2 * margin < tensor.element.low)
    upwards &= zero + 2 * margin <= tensor.element.high
    moved = np.array(values)
    moved[close] = (zero + np.where(upwards, 1, -1) * (abs(offsets) + margin))[close]
    return moved


@draw
def whole_numbers(d: Drawing, values: Array, step: float = 1) -> Array:
    """The nearest multiples of `step`."""
    return np.asarray(np.round(values / step) * step + 0).astype(values.dtype)
