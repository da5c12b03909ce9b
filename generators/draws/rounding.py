"""Values on and beside the points where rounding changes its mind."""

from collections.abc import Sequence

import numpy as np

from opgold.spec.tensor import Array, Quant, Tensor
from opgold.spec.types import TYPES

from ..drawing import Drawing
from ..patterns import LONG, PERIOD
from . import draw
from .quantization import quantization
from .values import data, subject


def _count(tensor: Tensor) -> int:
    return PERIOD if tensor.size > LONG else tensor.size


def _nudged(values: Array, tensor: Tensor, rng: np.random.Generator) -> Array:
    """In the tensor's type, with half of them moved to the next float above or below."""
    with np.errstate(over="ignore"):
        floats = values.astype(tensor.dtype)
    bits = floats.view(f"i{floats.itemsize}")
    nudges = np.resize(rng.choice([0, 0, 1, -1], _count(tensor)), floats.shape)
    bits += (nudges * (np.isfinite(floats) & (floats != 0))).astype(bits.dtype)
    return floats


@draw
def around_halves(d: Drawing, reach: float) -> Array:
    """Integers and halves of every magnitude up to `reach`, and their neighbours."""
    tensor, rng = subject(d), d.rng()
    count = _count(tensor)
    wholes = np.floor(np.exp2(rng.uniform(0, np.log2(reach), count))) - 1
    values = (wholes + rng.choice([0.5, 0.5, 1], count)) * rng.choice([-1, 1], count)
    return np.resize(_nudged(values, tensor, rng), tensor.shape)


@draw
def around_float_ties(d: Drawing, kind: str) -> Array:
    """Numbers midway between two values of a float type, and just off that. Any, where `self` cannot hold such."""
    tensor, rng, target = subject(d), d.rng(), TYPES[kind]
    own, count = tensor.element, _count(tensor)
    # The integers from `whole` to twice that are neighbours in the target type.
    whole = round(1 / (target.epsilon or 1))
    precision = round(1 / own.epsilon) if own.epsilon else own.high
    if whole == 1 or precision < 4 * whole:
        return data(d)
    ties = (2 * rng.integers(whole, 2 * whole, count) + 1).tolist()
    room = min(precision, int(target.high)) if not own.epsilon else precision
    # Past float32's 24 bits, a near miss of a narrower type's tie would be rounded twice.
    most_shift = max(0, min(room, 1 << 24 if target.bits == 16 else room).bit_length() - (2 * whole).bit_length())
    shifts, misses = rng.integers(0, most_shift + 1, count).tolist(), rng.choice([0, 0, 1, -1], count).tolist()
    signs = rng.choice([-1, 1] if own.low < 0 else [1], count).tolist()
    numbers = [sign * ((tie << shift) + miss) for tie, shift, miss, sign in zip(ties, shifts, misses, signs)]
    if own.epsilon:
        numbers = np.ldexp(
            np.array(numbers, float) / whole, rng.integers(-8, 8, count) - np.array(shifts, int)
        ).tolist()
    return np.resize(np.array(numbers, tensor.dtype), tensor.shape)


@draw
def quantization_of(
    d: Drawing, kind: str, dims: Sequence[int], axis: int | None = None, symmetric: bool = False
) -> Quant | None:
    """For a tensor that need not be `self`. Unless symmetric, each channel has a zero point of its own."""
    outer, d.subject = d.subject, Tensor("", kind.upper(), tuple(dims))
    quant = quantization(d, symmetric=symmetric, axis=axis)
    d.subject = outer
    if quant is None or symmetric or len(quant.scales) == 1:
        return quant
    others = d.rng().integers(TYPES[kind].low, TYPES[kind].high + 1, 61)
    return Quant(quant.scales, (quant.zero_points[0], *np.resize(others, len(quant.scales) - 1).tolist()), quant.axis)


@draw
def across_codes(d: Drawing, low: int, high: int, quant: Quant, clearance: float = 0) -> Array:
    """Floats that span the codes from `low` to `high`, or three times that in the `saturating` style.

    In the `halves` style they lie on and beside the halves between codes. Otherwise they keep `clearance` steps away.
    """
    tensor, rng = subject(d), d.rng()
    count = _count(tensor)
    beyond = high - low if d["style"] == "saturating" else 1
    # Some stay close to real zero, where floats are densest and the sign changes.
    close = quant.zero_points[0] + rng.integers(-4, 4, count)
    codes = np.where(rng.random(count) < 0.1, close, rng.integers(low - beyond, high + beyond, count))
    halves = d["style"] == "halves"
    fractions = np.full(count, 0.5) if halves else rng.uniform(clearance - 0.5, 0.5 - clearance, count)
    channels = [-1 if axis == quant.axis and len(quant.scales) > 1 else 1 for axis in range(len(tensor.shape))]
    steps = np.resize(codes + fractions, tensor.shape) - np.reshape(quant.zero_points, channels)
    reals = np.ravel(steps * np.reshape(quant.scales, channels))
    return (_nudged(reals, tensor, rng) if halves else reals).reshape(tensor.shape)
