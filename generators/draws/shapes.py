"""Dims and shapes. These are what sweeps stretch."""

import math
from collections.abc import Sequence

from opgold.spec.expression import Rejected

from ..drawing import Drawing
from . import draw

_USUAL_ELEMENTS = 72


def _unstretched(d: Drawing, low: int, high: int) -> int:
    if d.aim.slot and not d.aim.roomy:
        if d.aim.length > 2000:
            return low
        if d.aim.length > 200:
            return min(high, low + d.chance(0.25))
        high = min(high, low + 2)
    # A dim of 1 hides most stride mistakes, so it is drawn less often than the rest.
    dims = range(low, high + 1)
    return d.pick(dims, [1 if size == 1 else 2 for size in dims]) if low == 1 and high < 10 else d.between(low, high)


def _stretched(d: Drawing, low: int, empty: bool) -> int:
    if d.aim.length < low and not (d.aim.length == 0 and empty and low == 1):
        raise Rejected
    return d.aim.length


@draw
def dim(d: Drawing, low: int = 1, high: int = 5, empty: bool = True) -> int:
    return _stretched(d, low, empty) if d.takes_stretch(d.next_slot()) else _unstretched(d, low, high)


@draw
def shape(d: Drawing, rank: int, low: int = 1, high: int = 5, empty: bool = True) -> list[int]:
    slot = d.next_slot()
    dims = [_unstretched(d, low, min(high, max(low + 1, 3)) if rank > 3 else high) for _ in range(rank)]
    # Past a few dozen elements a case gets dearer, not stronger.
    most = _USUAL_ELEMENTS if not d.aim.slot or d.aim.roomy else 6 if d.aim.length < 70 else 3
    while math.prod(dims) > max(most, high if not d.aim.slot else 0) and max(dims) > low:
        dims[d.pick([axis for axis, size in enumerate(dims) if size > low])] -= 1
    if rank > 0 and d.takes_stretch(f"{slot}[-1]"):
        dims[-1] = _stretched(d, low, empty)
    if rank > 1 and d.takes_stretch(f"{slot}[:-1]"):
        dims[d.between(0, rank - 2)] = _stretched(d, low, empty)
    return dims


@draw
def thinned(d: Drawing, full: Sequence[int]) -> list[int]:
    """A shape that broadcasts to `full`: leading axes dropped, others set to 1."""
    kept = full[d.between(0, len(full)) if d.chance(0.5) else 0 :]
    return [1 if d.chance(0.4) else size for size in kept]


@draw
def broadcast_shapes(d: Drawing, count: int = 2, rank: int = 5) -> list[list[int]]:
    """Equal shapes, one against a single element, one thinned, or each thinned where another is not."""
    ranks = [size for size in (1, 0, 2, 3, 4, 5, 6, 7, 8) if size <= rank]
    full = shape(d, d.pick(ranks, [1 if size == 0 else 2 for size in ranks]))
    shapes = [list(full) for _ in range(count)]
    mode = d.pick(["equal", "single", "one", "all"], [3, 1, 3, 3])
    if mode == "single":
        shapes[d.between(0, count - 1)] = [1] * d.between(0, len(full))
    elif mode == "one":
        shapes[d.between(0, count - 1)] = thinned(d, full)
    elif mode == "all":
        shapes = [thinned(d, full) for _ in range(count)]
        for axis in range(-len(full), 0):
            if not any(len(own) >= -axis and own[axis] == full[axis] for own in shapes):
                owner = shapes[d.between(0, count - 1)]
                owner[:0] = [1] * (-axis - len(owner))
                owner[axis] = full[axis]
    return shapes
