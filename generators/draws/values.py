"""The values of an operand."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opgold.spec.expression import Rejected
from opgold.spec.tensor import Array, Tensor

from ..drawing import Drawing
from ..patterns import LONG, PERIOD, fill
from . import draw


def subject(d: Drawing) -> Tensor:
    if d.subject is None:
        raise ValueError("this function belongs in an operand's own quant or value")
    return d.subject


@draw
def data(
    d: Drawing,
    low: Any = None,
    high: Any = None,
    nonzero: bool = False,
    specials: bool = True,
    pattern: str | None = None,
) -> Array:
    tensor = subject(d)
    pattern = pattern or d["pattern"]
    if pattern == "specials" and not specials:
        pattern = "distinct"
    shared = (d.seed * 0.6180339887498949) % 1
    values = fill(tensor.kind, tensor.size, pattern, d.rng(), shared, low, high)
    if nonzero:
        zero = tensor.quant.zero_points[0] if tensor.quant else 0
        values = values.copy()
        values[values == zero] = zero + 1 if zero < (tensor.element.high if high is None else high) else zero - 1
    return values.reshape(tensor.shape)


@draw
def indices(d: Drawing, extent: int) -> Array:
    """Positions below `extent`, in no order, the last among them more often than chance would have it."""
    tensor, rng = subject(d), d.rng()
    extent = min(extent, tensor.element.high + 1)
    if extent < 1 and tensor.size:
        raise Rejected
    count = PERIOD if tensor.size > LONG else tensor.size
    positions = rng.choice(extent, count, replace=count > extent or rng.random() < 0.3)
    if count and (extent > 8 or rng.random() < 0.3):
        ends = [extent - 1, 0][: 1 + (count > 2)]
        positions[rng.permutation(count)[: len(ends)]] = ends
    return np.resize(positions, tensor.shape)


@draw
def sorted_keys(d: Drawing) -> Array:
    """Strictly rising values, as the pattern has them."""
    tensor = subject(d)
    if tensor.size > LONG:
        return np.asarray((np.arange(tensor.size) - tensor.size // 2) * 3, tensor.dtype).reshape(tensor.shape)
    keys = np.unique(data(d, specials=False))
    spare = np.setdiff1d(np.concatenate([data(d, pattern="distinct").ravel(), keys]), keys)
    if len(keys) + len(spare) < tensor.size:
        raise Rejected
    return np.sort(np.concatenate([keys, spare[: tensor.size - len(keys)]])).reshape(tensor.shape)


@draw
def near(d: Drawing, values: Sequence[Any]) -> Array:
    """Mostly those values, both ends first; else their neighbours, values equal in the low bits, and any."""
    tensor, rng = subject(d), d.rng()
    others = data(d, specials=False).ravel()
    if not len(values):
        return others
    given = np.array(values, tensor.dtype)
    count = min(tensor.size, PERIOD) if tensor.size > LONG else tensor.size
    chosen = rng.choice(given, count)
    ends = rng.permutation(given[[0, -1]])[:count]
    chosen[rng.permutation(count)[: len(ends)]] = ends
    if tensor.element.family == "int":
        misses = [chosen - 1, chosen + 1, chosen ^ tensor.dtype.type(1 << tensor.element.bits // 2), others[:count]]
    else:
        misses = [np.nextafter(chosen, -np.inf), np.nextafter(chosen, np.inf), chosen, others[:count]]
    missed = np.choose(rng.integers(0, 4, count), misses)
    return np.resize(np.where(rng.random(count) < 0.35, missed, chosen), tensor.shape)
