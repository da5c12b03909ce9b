"""Numbers and picks."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

from opgold.spec.expression import Rejected
from opgold.spec.functions.basic import f32

from ..drawing import Drawing
from . import draw

T = TypeVar("T")

_STEPS = 9973
"""A prime, so that drawn reals are not short binary fractions."""


@draw
def pick(d: Drawing, items: Sequence[T], weights: Sequence[float] | None = None) -> T:
    return d.pick(items, weights)


@draw
def between(d: Drawing, low: int, high: int) -> int:
    return d.between(low, high)


@draw
def chance(d: Drawing, probability: float) -> bool:
    return d.chance(probability)


@draw
def real(d: Drawing, low: float, high: float) -> float:
    return f32(low + (high - low) * d.between(0, _STEPS) / _STEPS)


@draw
def log_real(d: Drawing, low: float, high: float) -> float:
    return f32(low * math.pow(high / low, d.between(0, _STEPS) / _STEPS))


@draw
def sample(d: Drawing, items: Sequence[T], count: int) -> list[T]:
    left = list(items)
    if count > len(left):
        raise Rejected
    if count > 16:
        return [left[index] for index in d.rng().permutation(len(left))[:count]]
    return [left.pop(d.between(0, len(left) - 1)) for _ in range(count)]


@draw
def shuffled(d: Drawing, items: Sequence[T]) -> list[T]:
    return sample(d, items, len(items))


@draw
def partition(d: Drawing, total: int, parts: int, least: int = 0) -> list[int]:
    spare = total - parts * least
    cuts = sorted(d.between(0, spare) for _ in range(parts - 1))
    if spare < 0:
        raise Rejected
    return [least + end - start for start, end in pairwise([0, *cuts, spare])]


@draw
def axis_of(d: Drawing, rank: int) -> int:
    """Any axis, by either of its names."""
    return d.between(0, rank - 1) - d.pick([0, rank])
